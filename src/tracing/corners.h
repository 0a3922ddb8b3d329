#pragma once

#include "geometry/outline.h"

namespace fewfont {

/// A polygon with edges about one unit long, and the points at which its curve may turn sharply.
struct CorneredPolygon {
  Polygon points;
  std::vector<bool> is_corner;
};

/// The point `distance` along the polygon from point `from`; backwards if it is negative.
Point point_along(const Polygon& polygon, int from, float distance);

/// Marks the points where the polygon turns sharply within a unit or two.
CorneredPolygon find_corners(Polygon polygon);

/// Sampling cuts off a corner's tip. This puts it back where the two sides meet, unless that is so
/// far away that the tip is more likely round.
CorneredPolygon restore_tips(const CorneredPolygon& polygon);

}  // namespace fewfont
