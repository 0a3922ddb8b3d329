#pragma once

#include <span>
#include <vector>

#include "core/text/hangul.h"

namespace fewfont {

/// Predicts one measure of a syllable, such as the top of its final, from its jamo. It adds up an
/// effect for each jamo and each pair of them, shrunk as far as the font shows that kind of effect
/// to be noise. Measures far from their prediction, as those of a wrong cut are, count little.
class JamoRegression {
 public:
  struct Measured {
    Jamo jamo;
    float value;
  };

  JamoRegression() = default;
  /// `noise` is the least error that is of interest.
  JamoRegression(std::span<const Measured> data, float noise);

  float predict(const Jamo& jamo) const;

 private:
  float median_ = 0;
  std::vector<std::vector<float>> effects_;  // by term, then by level
};

}  // namespace fewfont
