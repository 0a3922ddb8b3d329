#include "synthesis/drawing/topology_check.h"

#include "core/text/script.h"
#include "synthesis/network/blocks.h"

namespace fewfont {
namespace {

constexpr int kBlendSteps = 4;
/// A painted value below this is more than about three pixels from any ink.
constexpr float kFarFromInk = -2.5F;
/// The share of the moved glyph's edge that may be left without ink; less than the tail of a Q.
constexpr float kMostLost = 0.04F;

}  // namespace

TopologyCheck::TopologyCheck(const Field& moved, char32_t character, bool may_break,
                             bool may_gain_holes)
    : moved_(moved), edge_(edge_of(moved)), may_gain_holes_(may_gain_holes) {
  if (script_of(character) == kLatin && !may_break) topology_ = topology_of(moved);
}

bool TopologyCheck::accepts(const Field& painted) const {
  const auto lost = std::ranges::count_if(edge_, [&](const EdgeMatch& place) {
    return painted.at(place.at.x, place.at.y) < kFarFromInk;
  });
  if (lost > kMostLost * edge_.size()) return false;
  if (!topology_) return true;
  const Topology found = topology_of(painted);
  return may_gain_holes_ ? found.pieces <= topology_->pieces : found == *topology_;
}

void TopologyCheck::mend(Field& painted) const {
  for (int left = kBlendSteps; left > 0 && !accepts(painted); --left) {
    for (std::size_t i = 0; i < painted.values.size(); ++i) {
      const float plain = kSquashScale * std::tanh(moved_.values[i] / kSquashScale);
      painted.values[i] += (plain - painted.values[i]) / left;
    }
  }
}

}  // namespace fewfont
