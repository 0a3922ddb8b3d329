#pragma once

#include <optional>

#include "core/tracing/ring.h"

namespace fewfont {

/// Where a curve starts or ends.
struct CurveEnd {
  int index = 0;  // of the nearest point of the ring that the curve must follow
  Point at;
  std::optional<Point> tangent;  // the direction of travel; none at a corner
};

/// Appends the nodes strictly between two ends: few smooth curves within `tolerance` of the ring,
/// with a node at each extreme.
void append_curves(Contour& contour, const Ring& ring, CurveEnd start, CurveEnd end,
                   float tolerance);

/// The extreme at the top of a ring that is all curves.
CurveEnd top_of(const Ring& ring, float tolerance);

}  // namespace fewfont
