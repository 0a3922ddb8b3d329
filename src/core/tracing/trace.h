#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// Lengths are in pixels. The defaults follow a true distance field as closely as it can be read.
struct TraceOptions {
  /// Of curves. Past a quarter, the field counts as finer than its detail, and the lengths below
  /// `least_area` grow in step.
  float tolerance = 0.2F;
  float least_area = 2;  // smaller specks and pinholes are dropped
  /// An edge that strays no more than this from a line is one.
  float straightening = 0.15F;
  float shortest_line = 1.5F;  // beside a curve
  /// How far the ends of a line may move to make it level, or parallel to the stems.
  float levelling = 0.1F;
  float righting = 0.1F;
  /// The sine of the angle beyond which a long line's slope is meant, and it is not turned.
  float steepest = 0.04F;
  float slant = 0;  // of the stems, in x for each unit of y
  /// Tighter bends are corners, which sampling or blur has rounded.
  float convex_radius = 0.8F;
  float concave_radius = 1;
};

/// The ink of a field as lines and curves, in pixels. No contour crosses itself or another, curves
/// have nodes at their extremes, and joins are smooth except at corners.
Outline trace(const Field& field, TraceOptions options = {});

/// The same ink with the contours running the right way and no edge inside it. An outline without
/// overlaps keeps its curves; another is traced again, to about 1/1000 of its size.
Outline without_overlaps(Outline outline);

/// Each contour with fewer nodes, where that is possible within `tolerance`.
Outline simplified(const Outline& outline, float tolerance);

}  // namespace fewfont
