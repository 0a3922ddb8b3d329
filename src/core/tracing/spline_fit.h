#pragma once

#include <array>

#include "core/tracing/curves.h"

namespace fewfont {

inline constexpr int kMostControls = 4;

/// The control points of a quadratic spline, and how far it strays from what it was fitted to.
struct Spline {
  int count = 0;
  std::array<Point, kMostControls> controls;
  float error = std::numeric_limits<float>::infinity();
};

/// The spline with that many control points that best follows the points between two ends, keeping
/// their tangents and never turning back in x or y. Its error is infinite if there is none.
Spline fit_spline(const Polygon& points, const CurveEnd& start, const CurveEnd& end, int controls);

}  // namespace fewfont
