#include "input/images/quad.h"

#include "input/images/filters.h"

namespace fewfont {

Quad corners_of(const Box& box) {
  return {
      {{box.left, box.bottom}, {box.right, box.bottom}, {box.right, box.top}, {box.left, box.top}}};
}

Point centre_of(const Quad& quad) {
  return (quad[0] + quad[1] + quad[2] + quad[3]) * 0.25F;
}

Point across(const Quad& quad) {
  return (quad[1] - quad[0] + quad[2] - quad[3]) * 0.5F;
}

Point upward(const Quad& quad) {
  return (quad[3] - quad[0] + quad[2] - quad[1]) * 0.5F;
}

float area(const Quad& quad) {
  return cross(across(quad), upward(quad));
}

Quad turned(Quad quad, int quarters) {
  std::ranges::rotate(quad, quad.begin() + quarters % 4);
  return quad;
}

Quad facing(const Quad& quad, Point right) {
  return std::ranges::max({quad, turned(quad, 1), turned(quad, 2), turned(quad, 3)}, {},
                          [&](const Quad& q) { return dot(unit(across(q)), right); });
}

Polygon convex_hull(std::vector<Point> points) {
  std::ranges::sort(points, {}, [](Point p) { return std::pair(p.x, p.y); });
  Polygon hull;
  for (int half = 0; half < 2 && !points.empty(); ++half) {
    const std::size_t first = hull.size();
    for (const Point p : points) {
      while (hull.size() >= first + 2 &&
             cross(hull.back() - hull.rbegin()[1], p - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(p);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

std::optional<Quad> enclosing_quad(Polygon hull, float least_share) {
  if (hull.size() < 4) return std::nullopt;
  const float own_area = std::abs(area(hull));
  // Each round drops the side whose neighbours, drawn on until they meet, add the least. So a
  // rounded or hidden corner comes back as a sharp one.
  while (hull.size() > 4) {
    const std::size_t count = hull.size();
    float least = own_area;
    std::optional<std::pair<std::size_t, Point>> best;
    for (std::size_t i = 0; i < count; ++i) {
      const Point from = hull[i];
      const Point to = hull[(i + 1) % count];
      const Point in = from - hull[(i + count - 1) % count];
      const Point out = hull[(i + 2) % count] - to;
      if (cross(in, out) <= 0) continue;
      const Point corner = from + in * (cross(to - from, out) / cross(in, out));
      if (const float added = cross(corner - from, to - from) / 2; added < least) {
        least = added;
        best = {i, corner};
      }
    }
    if (!best) return std::nullopt;
    hull[best->first] = best->second;
    hull.erase(hull.begin() + static_cast<std::ptrdiff_t>((best->first + 1) % count));
  }
  const Quad quad = {hull[0], hull[1], hull[2], hull[3]};
  if (own_area < least_share * area(quad)) return std::nullopt;
  return facing(quad, {1, 0});
}

Perspective::Perspective(const Quad& quad) : origin_(quad[0]) {
  const Point bend = quad[0] - quad[1] + quad[2] - quad[3];
  const Point right_side = quad[1] - quad[2];
  const Point top_side = quad[3] - quad[2];
  depth_ =
      Point{cross(bend, top_side), cross(right_side, bend)} * (1 / cross(right_side, top_side));
  right_ = quad[1] * (1 + depth_.x) - origin_;
  up_ = quad[3] * (1 + depth_.y) - origin_;
}

Quad Perspective::operator()(const Box& box) const {
  Quad quad = corners_of(box);
  for (Point& corner : quad) corner = (*this)(corner);
  return quad;
}

float Perspective::aspect(Point centre, float focal_length) const {
  const auto in_space = [&](Point side, float depth) {
    return std::hypot(length(side - centre * depth), focal_length * depth);
  };
  return in_space(right_, depth_.x) / in_space(up_, depth_.y);
}

Field straightened(const Field& field, const Quad& quad, int width, int height) {
  const Perspective to_field(quad);
  Field result(std::max(width, 1), std::max(height, 1), 0);
  const Point step = {1.0F / result.width, 1.0F / result.height};
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x)
      result.at(x, y) = value_at(field, to_field(Point{(x + 0.5F) * step.x, (y + 0.5F) * step.y}));
  }
  return result;
}

}  // namespace fewfont
