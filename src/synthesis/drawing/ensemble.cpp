#include "synthesis/drawing/ensemble.h"

#include "core/geometry/edge_matching.h"

namespace fewfont {
namespace {

/// How much more agreement another member's glyph needs than the first's, so that styles seldom
/// mix.
constexpr float kLeadOfFirst = 0.03F;

/// From one moved glyph's pixels to another's. Each is centred on its own ink.
Transform between(const MovedGlyph& from, const MovedGlyph& to) {
  Transform change = from.to_pixels.inverse().then(to.to_pixels);
  change.shift.x = (1 - change.x_scale) * kFrameSize / 2;
  return change;
}

bool has_failed(const DrawnGlyph& drawn) {
  return drawn.is_fallback || drawn.is_faulty;
}

/// `support`, from 0 to 1, says how well other evidence bears the moved glyph out.
DrawnGlyph painted(const Ensemble& ensemble, std::size_t member, const MovedGlyph& moved,
                   float support) {
  DrawnGlyph drawn = ensemble[member]->paint(moved);
  // About the intersection over union to expect.
  drawn.certainty = has_failed(drawn) ? 0 : (ensemble.front()->calibration().score + support) / 2;
  for (const StyleTransfer* transfer : ensemble) drawn.contents.push_back(&transfer->face());
  return drawn;
}

DrawnGlyph drawn_together(const Ensemble& ensemble, std::span<const MovedGlyph> moved_glyphs) {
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
  MovedGlyph agreed = moved_glyphs[chosen];
  agreed.field = warped(agreed.field, mean);
  return painted(ensemble, chosen, agreed, support[chosen]);
}

}  // namespace

DrawnGlyph draw_ensemble(const Ensemble& ensemble, char32_t character) {
  const StyleTransfer& first = *ensemble.front();
  std::vector<MovedGlyph> moved = {first.move(character)};
  const std::optional<float> likeness = moved[0].likeness_of_samples;
  // An alphabet has few glyphs to draw, and its samples say little of a new letter's proportions.
  const bool is_alone = (likeness && script_of(character) != kLatin) || ensemble.size() == 1;
  while (!is_alone && moved.size() < ensemble.size())
    moved.push_back(ensemble[moved.size()]->move(character));
  DrawnGlyph drawn =
      is_alone ? painted(ensemble, 0, moved[0], likeness.value_or(first.calibration().score))
               : drawn_together(ensemble, moved);
  for (std::size_t member = is_alone ? 1 : 0; has_failed(drawn) && member < ensemble.size();
       ++member) {
    if (member == moved.size()) moved.push_back(ensemble[member]->move(character));
    DrawnGlyph alone = painted(ensemble, member, moved[member], 0);
    if (!has_failed(alone)) return alone;
  }
  return drawn;
}

}  // namespace fewfont
