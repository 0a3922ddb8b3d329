#include "pipeline/guard.h"

#include "geometry/pulls.h"
#include "model/blocks.h"
#include "tracing/topology.h"

namespace fewfont {
namespace {

constexpr int kBlendSteps = 4;
/// Of the sketch's edge. Serifs and swashes may go, and they can be much of a Latin letter's.
constexpr PerScript<float> kMostLost = {0.3F, 0.04F, 0.04F};
/// A painted value below this is more than about three pixels from any ink.
constexpr float kFarFromInk = -2.5F;

float share_lost(std::span<const Pull> edge, const Field& painted) {
  const auto lost = std::ranges::count_if(
      edge, [&](const Pull& place) { return painted.at(place.at.x, place.at.y) < kFarFromInk; });
  return static_cast<float>(lost) / std::max<std::size_t>(edge.size(), 1);
}

}  // namespace

void keep_strokes(Field& painted, const Field& sketch, Script script, bool built_like_content) {
  const std::vector<Pull> edge = edge_of(sketch);
  const std::optional<Topology> wanted =
      script == kLatin && built_like_content ? std::optional(topology_of(sketch)) : std::nullopt;
  for (int left = kBlendSteps; left > 0; --left) {
    if (share_lost(edge, painted) <= kMostLost[script] &&
        (!wanted || topology_of(painted) == *wanted))
      return;
    for (std::size_t i = 0; i < painted.values.size(); ++i) {
      const float plain = kSquashScale * std::tanh(sketch.values[i] / kSquashScale);
      painted.values[i] += (plain - painted.values[i]) / left;
    }
  }
}

}  // namespace fewfont
