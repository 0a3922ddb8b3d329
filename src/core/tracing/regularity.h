#pragma once

#include <span>

#include "core/tracing/trace.h"

namespace fewfont {

/// How regular some glyphs' outlines are. Each share is near 1 for a geometric face and near 0 for
/// handwriting.
struct OutlineRegularity {
  /// Of the length that is nearly so, the share that is exactly so.
  float straight = 0, level = 0, upright = 0;
  /// Of the tight bends, the share that are corners.
  float sharp_convex = 0, sharp_concave = 0;
  float slant = 0;  // of the stems, in x for each unit of y

  /// From 0 for handwriting to 1 for a face whose stems and heights should come out exact.
  float exactness() const;
  bool is_print() const { return exactness() >= 0.3F; }

  /// For a field that a network drew in this style, with its wobble and blur.
  TraceOptions trace_options() const;
};

/// `pixel` is the side of one of the model's pixels, in the glyphs' units.
OutlineRegularity regularity_of(std::span<const Glyph> glyphs, float pixel);

}  // namespace fewfont
