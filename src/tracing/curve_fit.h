#pragma once

#include "tracing/corners.h"

namespace fewfont {

/// Lines and quadratic curves that pass within `tolerance` of every point, each as long as it can
/// be. Curves meet smoothly except at corners; a line may leave a curve at a slight angle.
Contour fit_curves(const CorneredPolygon& polygon, float tolerance);

}  // namespace fewfont
