#include "core/geometry/widening.h"

#include <numeric>

namespace fewfont {
namespace {

/// Columns that have these shares of the ink's height are wholly between stems, and wholly stems.
constexpr float kOpenShare = 0.35F;
constexpr float kStemShare = 0.8F;
/// How much a stem gives, so that a letter that is all stem can change too.
constexpr float kLeastGive = 0.05F;

}  // namespace

Field widened(const Field& field, float by, float slant) {
  const auto lean = [&](int y) { return slant * (y + 0.5F - field.height / 2.0F); };
  std::vector<float> ink(field.width);  // in each slanted column
  int rows = 0;
  for (int y = 0; y < field.height; ++y) {
    bool has_ink = false;
    for (int x = 0; x < field.width; ++x) {
      if (value_at(field, {x + 0.5F + lean(y), y + 0.5F}) <= 0) continue;
      ++ink[x];
      has_ink = true;
    }
    rows += has_ink ? 1 : 0;
  }
  std::vector<float> give(field.width);
  for (int x = 0; x < field.width; ++x) {
    if (ink[x] > 0)
      give[x] =
          std::clamp((kStemShare - ink[x] / rows) / (kStemShare - kOpenShare), kLeastGive, 1.0F);
  }
  const float total = std::accumulate(give.begin(), give.end(), 0.0F);
  if (total == 0) return field;
  by = std::max(by, -total / 2);

  // For each column of the result, how far to its right the ink is read from.
  Field shifts(field.width, 1, -by / 2);
  float left = -by / 2;  // where the column's left edge goes
  for (int x = 0, to = 0; x < field.width; ++x) {
    const float width = 1 + by * give[x] / total;
    for (; to < field.width && to + 0.5F < left + width; ++to)
      shifts.at(to, 0) = x + (to + 0.5F - left) / width - (to + 0.5F);
    left += width;
  }
  Field result = field;
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < field.width; ++x) {
      const float shift = value_at(shifts, {x + 0.5F - lean(y), 0.5F});
      result.at(x, y) = value_at(field, {x + 0.5F + shift, y + 0.5F});
    }
  }
  return result;
}

}  // namespace fewfont
