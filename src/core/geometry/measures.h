#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

inline float perimeter(const Outline& outline) {
  return 2 * area(outline) / stroke_width(outline);
}

/// The longer side of its bounds.
inline float size_of(const Outline& outline) {
  const Box box = bounds(outline);
  return std::max(box.width(), box.height());
}

/// By the even-odd rule.
inline bool surrounds(const Polygon& polygon, Point point) {
  bool inside = false;
  Point from = polygon.back();
  for (const Point to : polygon) {
    if ((from.y > point.y) != (to.y > point.y))
      inside ^= (cross(to - from, point - from) > 0) == (to.y > from.y);
    from = to;
  }
  return inside;
}

}  // namespace fewfont
