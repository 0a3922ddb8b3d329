#pragma once

#include "geometry/field.h"

namespace fewfont {

/// In pixels.
struct TraceOptions {
  float tolerance = 0.2F;
  float least_area = 2;  // smaller specks and pinholes are dropped
};

/// The ink of a field as curves, in pixels.
Outline trace(const Field& field, const TraceOptions& options = {});

/// The same ink with the contours running the right way and no edge inside it. An outline without
/// overlaps keeps its curves; another is traced again, to about 1/1000 of its size.
Outline without_overlaps(Outline outline);

/// Each contour with fewer nodes, where that is possible within `tolerance`.
Outline simplified(const Outline& outline, float tolerance);

}  // namespace fewfont
