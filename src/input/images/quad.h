#pragma once

#include <array>
#include <optional>

#include "core/geometry/field.h"

namespace fewfont {

/// A rectangle seen in perspective: its corners anticlockwise, from its own bottom left.
using Quad = std::array<Point, 4>;

Quad corners_of(const Box& box);
Point centre_of(const Quad& quad);
/// The mean of the bottom and top sides, from left to right.
Point across(const Quad& quad);
/// The mean of the left and right sides, from bottom to top.
Point upward(const Quad& quad);
float area(const Quad& quad);

/// The same corners, starting so many further on.
Quad turned(Quad quad, int quarters);
/// The same corners, starting so that `across` points most nearly along `right`.
Quad facing(const Quad& quad, Point right);

/// Anticlockwise.
Polygon convex_hull(std::vector<Point> points);
/// A close quadrilateral round a convex hull, if the hull fills at least `least_share` of it.
std::optional<Quad> enclosing_quad(Polygon hull, float least_share);

/// The perspective that takes the unit square to a quad.
class Perspective {
 public:
  explicit Perspective(const Quad& quad);

  Point operator()(Point at) const {
    return (origin_ + right_ * at.x + up_ * at.y) * (1 / (1 + dot(depth_, at)));
  }
  Quad operator()(const Box& box) const;

  /// The true width over the height, for a camera of this focal length that looks at `centre`.
  float aspect(Point centre, float focal_length) const;

 private:
  Point origin_, right_, up_, depth_;
};

/// The inside of the quad as an upright picture.
Field straightened(const Field& field, const Quad& quad, int width, int height);

}  // namespace fewfont
