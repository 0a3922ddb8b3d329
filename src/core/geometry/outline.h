#pragma once

#include <span>
#include <string>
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

std::u32string characters_of(std::span<const Glyph> glyphs);

/// Calls `move(start)`, and then `line(end)` or `curve(control, end)` for each piece of the
/// contour.
void walk(const Contour& contour, const auto& move, const auto& line, const auto& curve) {
  const auto end_of = [&](std::size_t i) {
    const Node& next = contour[(i + 1) % contour.size()];
    if (contour[i].on_curve) return contour[i].at;
    return next.on_curve ? next.at : lerp(contour[i].at, next.at, 0.5F);
  };
  move(end_of(contour.size() - 1));
  for (std::size_t i = 0; i < contour.size(); ++i) {
    if (!contour[i].on_curve) {
      curve(contour[i].at, end_of(i));
    } else if (contour[(i + contour.size() - 1) % contour.size()].on_curve) {
      line(contour[i].at);
    }
  }
}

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

/// Moves it up or down.
inline void set_bottom(Outline& outline, float y) {
  const float rise = y - bounds(outline).bottom;
  outline = transformed(std::move(outline), Transform::shifting({0, rise}));
}

/// Reverses every contour if the ink lies to their left, as it does in PostScript outlines.
void orient(Outline& outline);

/// Adds quadratic curves within `tolerance` of a cubic one that starts at the contour's last node.
void append_cubic(Contour& contour, Point first, Point second, Point end, float tolerance);

}  // namespace fewfont
