#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace fewfont {

/// A place or a direction. Y points up everywhere, in fields too.
struct Point {
  float x = 0;
  float y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float k) { return {a.x * k, a.y * k}; }
};

inline float dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}
inline float cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}
inline float length(Point a) {
  return std::sqrt(dot(a, a));
}
inline Point unit(Point a) {
  return a * (1 / std::max(length(a), 1e-12F));
}
inline Point lerp(Point a, Point b, float t) {
  return a + (b - a) * t;
}

struct Box {
  float left = std::numeric_limits<float>::max();
  float bottom = std::numeric_limits<float>::max();
  float right = std::numeric_limits<float>::lowest();
  float top = std::numeric_limits<float>::lowest();

  bool empty() const { return right < left; }
  float width() const { return right - left; }
  float height() const { return top - bottom; }
  Point centre() const { return {(left + right) / 2, (bottom + top) / 2}; }
  void include(Point p) {
    left = std::min(left, p.x);
    right = std::max(right, p.x);
    bottom = std::min(bottom, p.y);
    top = std::max(top, p.y);
  }
};

inline constexpr std::array kBoxSides = {&Box::left, &Box::bottom, &Box::right, &Box::top};

/// Scales, slants and shifts: level lines stay level.
struct Transform {
  float x_scale = 1;
  float y_scale = 1;
  float slant = 0;  // x gained per unit of the original y
  Point shift = {};

  static Transform scaling(float k) { return {.x_scale = k, .y_scale = k}; }
  static Transform shifting(Point by) { return {.shift = by}; }

  Point operator()(Point p) const {
    return Point{p.x * x_scale + p.y * slant, p.y * y_scale} + shift;
  }

  Transform then(const Transform& next) const {
    return {x_scale * next.x_scale, y_scale * next.y_scale,
            slant * next.x_scale + y_scale * next.slant, next(shift)};
  }

  Transform inverse() const {
    Transform back{1 / x_scale, 1 / y_scale, -slant / (x_scale * y_scale)};
    back.shift = back(shift) * -1;
    return back;
  }
};

}  // namespace fewfont
