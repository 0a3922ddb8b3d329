#include "synthesis/drawing/ensemble.h"

#include "core/geometry/edge_matching.h"

namespace fewfont {
namespace {

/// The first gives way only to a glyph that the others agree with better, so styles seldom mix.
constexpr float kLeadOfFirst = 0.03F;

/// From one sketch's pixels to another's. Each is centred on its own ink.
Transform between(const MovedGlyph& from, const MovedGlyph& to) {
  Transform change = from.to_pixels.inverse().then(to.to_pixels);
  change.shift.x = (1 - change.x_scale) * kFrameSize / 2;
  return change;
}

/// From 0 to 1, and about the intersection over union to expect.
float certainty_of(const StyleTransfer& transfer, float support) {
  return (transfer.calibration().score + support) / 2;
}

}  // namespace

EnsembleResult draw_ensemble(const Ensemble& ensemble, char32_t character) {
  const StyleTransfer& first = *ensemble.front();
  std::vector<MovedGlyph> moved_glyphs = {first.move(character)};
  if (const std::optional<float> likeness = moved_glyphs[0].likeness_of_samples;
      likeness || ensemble.size() == 1)
    return {first.paint(moved_glyphs[0]),
            certainty_of(first, likeness.value_or(first.calibration().score))};
  for (const StyleTransfer* other : std::span(ensemble).subspan(1))
    moved_glyphs.push_back(other->move(character));

  const std::size_t count = moved_glyphs.size();
  std::vector<std::vector<std::vector<EdgeMatch>>> matches(count);
  std::vector<float> support(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::vector<EdgeMatch> edge = edge_of(moved_glyphs[i].field);
    for (std::size_t other = 0; other < count; ++other) {
      if (other == i) continue;
      matches[i].push_back(
          matched(edge, moved_glyphs[other].field, between(moved_glyphs[i], moved_glyphs[other])));
      const float share = agreement(matches[i].back()) / (2 * (count - 1));
      support[i] += share;
      support[other] += share;
    }
  }
  std::size_t chosen = std::ranges::max_element(support) - support.begin();
  if (support[chosen] < support[0] + kLeadOfFirst) chosen = 0;

  Warp mean{};
  for (const std::vector<EdgeMatch>& towards_one : matches[chosen]) {
    const Warp warp = warp_by(towards_one, kFrameSize);
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] = mean[i] + warp[i] * (1.0F / count);
  }
  moved_glyphs[chosen].field = warped(moved_glyphs[chosen].field, mean);
  return {ensemble[chosen]->paint(moved_glyphs[chosen]), certainty_of(first, support[chosen])};
}

}  // namespace fewfont
