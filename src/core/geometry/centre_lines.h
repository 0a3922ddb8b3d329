#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

struct CentrePoint {
  Point at;
  float depth;  // to the nearest edge
};

/// From an end or a junction to the next; a sharp corner counts as one. A ring ends where it
/// starts.
using CentreLine = std::vector<CentrePoint>;

/// The paths that a pen would take to draw the ink, with points about `pixel` apart. Lines that
/// meet share a point, where they would cross if they went straight on: the medial axis itself
/// bends there. Strokes must be three pixels wide, and the outline must have no overlaps.
std::vector<CentreLine> centre_lines(const Outline& outline, float pixel);

}  // namespace fewfont
