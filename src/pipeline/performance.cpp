#include "pipeline/performance.h"

#include "geometry/pulls.h"

namespace fewfont {
namespace {

/// The first gives way only to a glyph that the others agree with better, so styles seldom mix.
constexpr float kLeadOfFirst = 0.03F;

/// From one sketch's pixels to another's. Each is centred on its own ink.
Transform between(const Sketch& from, const Sketch& to) {
  Transform change = from.to_pixels.inverse().then(to.to_pixels);
  change.shift.x = (1 - change.x_scale) * kFrameSize / 2;
  return change;
}

/// From 0 to 1, and about the intersection over union to expect.
float certainty_of(const Imitator& imitator, float support) {
  return (imitator.rehearsal().score + support) / 2;
}

}  // namespace

Performance perform(const Cast& cast, char32_t character) {
  const Imitator& first = *cast.front();
  std::vector<Sketch> sketches = {first.sketch(character)};
  if (const std::optional<float> likeness = sketches[0].likeness_of_samples;
      likeness || cast.size() == 1)
    return {first.paint(sketches[0]),
            certainty_of(first, likeness.value_or(first.rehearsal().score))};
  for (const Imitator* other : std::span(cast).subspan(1))
    sketches.push_back(other->sketch(character));

  const std::size_t count = sketches.size();
  std::vector<std::vector<std::vector<Pull>>> pulls(count);
  std::vector<float> support(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::vector<Pull> edge = edge_of(sketches[i].field);
    for (std::size_t other = 0; other < count; ++other) {
      if (other == i) continue;
      pulls[i].push_back(
          pulled(edge, sketches[other].field, between(sketches[i], sketches[other])));
      const float share = agreement(pulls[i].back()) / (2 * (count - 1));
      support[i] += share;
      support[other] += share;
    }
  }
  std::size_t chosen = std::ranges::max_element(support) - support.begin();
  if (support[chosen] < support[0] + kLeadOfFirst) chosen = 0;

  Warp mean{};
  for (const std::vector<Pull>& towards_one : pulls[chosen]) {
    const Warp warp = warp_by(towards_one, kFrameSize);
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] = mean[i] + warp[i] * (1.0F / count);
  }
  sketches[chosen].field = warped(sketches[chosen].field, mean);
  return {cast[chosen]->paint(sketches[chosen]), certainty_of(first, support[chosen])};
}

}  // namespace fewfont
