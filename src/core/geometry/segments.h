#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// A line or a cubic curve, which starts where the one before it ends.
struct Segment {
  bool is_line = true;
  Point first, second;  // a curve's control points
  Point end;
};

/// The contour as lines and few cubic curves, within `tolerance` or 1/300 of a curve's length.
/// Every node on the curve stays one, with its tangents.
std::vector<Segment> to_cubics(const Contour& contour, float tolerance);

}  // namespace fewfont
