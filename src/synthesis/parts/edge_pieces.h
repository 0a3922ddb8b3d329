#pragma once

#include <vector>

#include "core/geometry/outline.h"

namespace fewfont {

/// A stretch of one line or curve of a contour.
struct EdgePiece {
  Point start, control, end;  // of the whole curve; a line has its middle as the control
  bool is_line;
  float from, to;  // the curve's parameters

  /// The point of de Casteljau's construction with one parameter at each of its two steps.
  Point blossom(float a, float b) const {
    return lerp(lerp(start, control, a), lerp(control, end, a), b);
  }
  Point first() const { return blossom(from, from); }
  Point last() const { return blossom(to, to); }
  Point middle() const { return blossom((from + to) / 2, (from + to) / 2); }
  Point chord() const { return last() - first(); }
};

/// Round a contour, in order.
using EdgeRing = std::vector<EdgePiece>;

/// Pieces of no more than about `step`. A contour without length is left out.
std::vector<EdgeRing> edge_rings(const Outline& outline, float step);

/// Appends `count` pieces of the ring, starting at `first`, as the exact lines and curves that they
/// are. The first one's start is appended too.
void append_pieces(const EdgeRing& ring, int first, int count, Contour& contour);

}  // namespace fewfont
