#include "synthesis/drawing/calibration.h"

#include "core/base/spread.h"
#include "core/tracing/topology.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostLeftOut = 8;
constexpr int kMostFaults = 2;
constexpr float kMostCorrection = 0.5F;  // pixels
constexpr float kWidening = 1.5F;        // pixels
constexpr float kLeastShareBroken = 0.7F;

/// The moved glyphs' intersections over union between which the painter's freedom rises, and its
/// limit by script. A free painter redraws strokes that are well placed, and smears the others.
constexpr float kPoorlyPlaced = 0.3F;
constexpr float kWellPlaced = 0.6F;
constexpr PerScript<float> kMostFreedom = {1, 0.3F, 0.3F};

struct LeftOut {
  const FieldPair& pair;
  std::shared_ptr<const Model::Style> style;
  Field moved;
};

}  // namespace

Calibration calibrate(const Model& model, std::span<const FieldPair> pairs,
                      std::span<const std::shared_ptr<const Model::StyleTokens>> tokens,
                      Script script) {
  Calibration result;
  if (pairs.size() < 2) return result;
  const std::size_t count = std::min(pairs.size(), kMostLeftOut);
  std::vector<LeftOut> left_out;
  float placed = 0;
  for (const std::size_t i : spread(pairs.size(), count)) {
    std::vector others(tokens.begin(), tokens.end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    const auto style = model.style(others);
    left_out.push_back(
        {pairs[i], style, warped(pairs[i].content, model.move(*style, pairs[i].content))});
    placed += shared_ink(left_out.back().moved, pairs[i].style) / count;
  }
  result.freedom = kMostFreedom[script] *
                   std::clamp((placed - kPoorlyPlaced) / (kWellPlaced - kPoorlyPlaced), 0.0F, 1.0F);

  float lacking = 0;
  int broken = 0;
  int richer = 0;
  for (const auto& [pair, style, moved] : left_out) {
    const Field drawn = model.paint(*style, moved, result.freedom);
    result.score += shared_ink(drawn, pair.style) / count;
    result.nearness += shared_ink(drawn, pair.style, kWidening) / count;
    lacking += (stroke_width(trace(pair.style)) - stroke_width(trace(drawn))) / count;
    const Topology right = topology_of(pair.style);
    const Topology made = topology_of(drawn);
    const int faults = std::abs(made.pieces - right.pieces) + std::abs(made.holes - right.holes);
    result.faults += std::min(faults, kMostFaults) / static_cast<float>(count);
    const Topology usual = topology_of(pair.content);
    broken += right.pieces > usual.pieces ? 1 : 0;
    richer += right.pieces > usual.pieces || right.holes > usual.holes ? 1 : 0;
  }
  result.thickening = std::clamp(lacking / 2, -kMostCorrection, kMostCorrection);
  result.may_break = broken >= kLeastShareBroken * count;
  result.may_gain_holes = richer >= kLeastShareBroken * count;
  return result;
}

}  // namespace fewfont
