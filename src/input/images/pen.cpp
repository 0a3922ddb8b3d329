#include "input/images/pen.h"

#include <numbers>

#include "input/images/filters.h"

namespace fewfont {
namespace {

constexpr float kFaintestPen = 0.11F;

/// The darkest value in each small square that has ink. Counting these weighs ink by its length, so
/// that a blot or a heading does not outweigh pencil.
void add_peaks(const Field& darkness, std::vector<float>& peaks) {
  constexpr int kSide = 16;
  Field squares(darkness.width / kSide + 1, darkness.height / kSide + 1, 0);
  for (int y = 0; y < darkness.height; ++y) {
    for (int x = 0; x < darkness.width; ++x) {
      float& peak = squares.at(x / kSide, y / kSide);
      peak = std::max(peak, darkness.at(x, y));
    }
  }
  std::ranges::copy_if(squares.values, std::back_inserter(peaks),
                       [](float peak) { return peak > kFaintestPen; });
}

}  // namespace

Pen measure_pen(std::span<const Field> darkness) {
  std::vector<float> peaks;
  for (const Field& field : darkness) add_peaks(blurred(field, 1), peaks);
  // The median, with dark ink counting for more than what is left of pale guides.
  std::ranges::sort(peaks);
  float weight = 0;
  for (const float peak : peaks) weight += peak * peak / 2;
  const auto middle = std::ranges::find_if(peaks, [&](float p) { return (weight -= p * p) <= 0; });
  if (middle == peaks.end()) return {};

  const float level = *middle / 2;
  std::size_t area = 0;
  std::size_t sides = 1;
  for (const Field& field : darkness) {
    for (int y = 1; y < field.height; ++y) {
      for (int x = 1; x < field.width; ++x) {
        const bool inked = field.at(x, y) > level;
        area += inked;
        sides += (inked != (field.at(x - 1, y) > level)) + (inked != (field.at(x, y - 1) > level));
      }
    }
  }
  const float perimeter = sides * std::numbers::pi_v<float> / 4;
  return {*middle, std::max(1.0F, 2 * area / perimeter)};
}

}  // namespace fewfont
