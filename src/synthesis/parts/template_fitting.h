#pragma once

#include <array>
#include <span>

#include "synthesis/parts/stroke_template.h"

namespace fewfont {

/// A short stretch of a glyph's stroke.
struct StrokeSample {
  Point at;     // on the centre line
  Point along;  // its direction and length
  int contour;
};

struct TemplateFit {
  /// For each sample, how likely it is to belong to each part.
  std::vector<std::array<float, kMostParts>> shares;
  /// For each part, how badly its strokes and the glyph's agree: from 0 to 1.
  std::array<float, kMostParts> misfit{};
};

/// Robust point matching: soft matches that give each stroke its share of the ink, in turn with an
/// affine map for each part, letter and stroke, while the reach of a match shrinks. There must be
/// samples.
TemplateFit fit_template(const StrokeTemplate& strokes, std::span<const StrokeSample> samples);

}  // namespace fewfont
