#pragma once

#include <vector>

#include "core/geometry/point.h"

namespace fewfont {

struct Node {
  Point at;
  bool on_curve = true;

  friend bool operator==(const Node&, const Node&) = default;
};

/// A closed quadratic spline as TrueType has it: between two control points in a row, the curve
/// passes through their middle. Ink lies to the right of the direction of travel.
using Contour = std::vector<Node>;
using Outline = std::vector<Contour>;

/// A closed chain of straight edges.
using Polygon = std::vector<Point>;

/// An outline and the room that it takes in a line of text, which starts at x = 0.
struct Glyph {
  char32_t character = 0;
  Outline outline;
  float advance = 0;
};

/// A polygon that strays at most `tolerance` from the contour.
Polygon flatten(const Contour& contour, float tolerance);

/// The exact bounds of the curves, not of their control points.
Box bounds(const Outline& outline);

/// The area of the ink; negative if the contours run the wrong way.
float area(const Outline& outline);
float area(const Polygon& polygon);

/// Twice the area over the perimeter, which for long strokes is their mean width.
float stroke_width(const Outline& outline);

Outline transformed(Outline outline, const Transform& transform);

/// Reverses every contour if the ink lies to their left, as it does in PostScript outlines.
void orient(Outline& outline);

/// Adds quadratic curves within `tolerance` of a cubic one that starts at the contour's last node.
void append_cubic(Contour& contour, Point first, Point second, Point end, float tolerance);

}  // namespace fewfont
