#include "core/font/usual_topology.h"

#include "core/base/median.h"

namespace fewfont {

Topology usual_topology(char32_t character, std::span<const Face> library) {
  constexpr std::size_t kMostFaces = 7;
  std::vector<float> pieces;
  std::vector<float> holes;
  for (const Face* face : some_with(library, character, kMostFaces)) {
    const Topology counts = topology_of(face->glyph(character).outline);
    pieces.push_back(counts.pieces);
    holes.push_back(counts.holes);
  }
  if (pieces.empty()) return {};
  return {static_cast<int>(median(pieces)), static_cast<int>(median(holes))};
}

}  // namespace fewfont
