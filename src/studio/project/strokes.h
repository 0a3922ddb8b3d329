#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Drawings are in an em of this size, with the baseline at y = 0.
inline constexpr float kDrawingEm = 1000;

inline constexpr float kThinnestPen = 12;
inline constexpr float kUsualPen = 60;
inline constexpr float kThickestPen = 200;

struct PenPoint {
  Point at;
  float width = 1;  // as a share of the pen's; pressure changes it

  friend bool operator==(const PenPoint&, const PenPoint&) = default;
};

/// It runs from its first point to its last, and the points between are the control points of a
/// quadratic spline.
using Stroke = std::vector<PenPoint>;
using Drawing = std::vector<Stroke>;

/// Throws an Error for a drawing that is empty, too long or far outside the em.
void check(const Drawing& drawing);

/// What a round pen of that width leaves.
Outline outline_of(const Drawing& drawing, float pen);

}  // namespace fewfont
