#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Drawings are in an em of this size, with the baseline at y = 0.
inline constexpr float kDrawingEm = 1000;

/// What a round pen leaves. A stroke runs from its first point to its last, and the points between
/// are the control points of a quadratic spline.
struct Drawing {
  std::vector<std::vector<Point>> strokes;
  float pen = 60;
};

/// Throws an Error for a drawing that is empty, too long or far outside the em.
void check(const Drawing& drawing);

Outline outline_of(const Drawing& drawing);

}  // namespace fewfont
