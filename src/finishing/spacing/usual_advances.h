#pragma once

#include <array>
#include <span>

#include "core/geometry/outline.h"

namespace fewfont {

inline constexpr int kAdvanceFactors = 10;

/// How the logarithm of one letter's advance varies among designers' fonts, less the font's mean:
/// by a few factors that all letters share, and by some variance of its own.
struct AdvanceModel {
  char32_t character;
  float mean, variance;
  std::array<float, kAdvanceFactors> loadings;
};

/// The advances that designers give ASCII's letters and digits beside samples as wide as these.
class UsualAdvances {
 public:
  explicit UsualAdvances(std::span<const Glyph> samples);

  /// Between a drawn glyph's advance and the usual one, and nearer that the more samples there are.
  float compromise(char32_t character, float advance) const;

 private:
  std::vector<double> factors_;
  float trust_ = 0;
};

}  // namespace fewfont
