#pragma once

#include <optional>

#include "core/tracing/ring.h"
#include "core/tracing/trace.h"

namespace fewfont {

/// An endless straight line.
struct Ray {
  Point origin, direction;  // the direction has unit length

  /// Positive to the left.
  float offset_of(Point p) const { return cross(direction, p - origin); }
  Point nearest_to(Point p) const { return origin + direction * dot(direction, p - origin); }
};

struct Corner {
  int index = 0;
  bool convex = false;
  float radius = 0;  // up to which it may have been rounded

  /// The steps to either side that say nothing of the sides themselves.
  int blur() const { return Ring::steps(0.3F + 0.65F * radius); }
};

/// By rising index.
std::vector<Corner> find_corners(const Ring& ring, const TraceOptions& options);

/// The side of a corner just past its blur. `room` is the steps to the next corner on that side,
/// negative for the side before it.
Ray side_of(const Ring& ring, const Corner& corner, int room);

/// Where the sides meet, unless rounding cannot have cut off so much.
std::optional<Point> tip_of(const Ring& ring, const Corner& corner, const Ray& in, const Ray& out);

}  // namespace fewfont
