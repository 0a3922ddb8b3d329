#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry/outline.h"

namespace fewfont {

/// Values at the centres of square pixels: pixel (x, y) stands for the point (x + ½, y + ½), and
/// row 0 is the lowest. Ink is where they are positive.
struct Field {
  int width = 0;
  int height = 0;
  std::vector<float> values;

  Field() = default;
  Field(int columns, int rows, float fill)
      : width(columns), height(rows), values(static_cast<std::size_t>(columns) * rows, fill) {}

  float& at(int x, int y) { return values[static_cast<std::size_t>(y) * width + x]; }
  float at(int x, int y) const { return values[static_cast<std::size_t>(y) * width + x]; }
};

/// A field's value between the pixels' centres, and its rise per pixel.
struct Interpolated {
  float value;
  Point gradient;
};

/// Bilinear, at a `pixel` whose whole coordinates are the centres. Beyond its border the field
/// repeats its outermost pixels. Inline and without branches, so that loops over it vectorise.
inline Interpolated interpolated(const float* values, int width, int height, Point pixel) {
  // In this order, a coordinate that is not a number counts as 0.
  const auto inside = [](float t, float last) { return t > 0 ? (t < last ? t : last) : 0; };
  const float u = inside(pixel.x, std::max(width - 1.001F, 0.0F));
  const float v = inside(pixel.y, std::max(height - 1.001F, 0.0F));
  const int lower = static_cast<int>(v) * width + static_cast<int>(u);
  const int upper = lower + (height > 1 ? width : 0);
  const int next = width > 1 ? 1 : 0;
  const float lower_rise = values[lower + next] - values[lower];
  const float upper_rise = values[upper + next] - values[upper];
  const Point within = {u - static_cast<int>(u), v - static_cast<int>(v)};
  const float below = values[lower] + within.x * lower_rise;
  const float above = values[upper] + within.x * upper_rise;
  return {below + within.y * (above - below),
          {lower_rise + within.y * (upper_rise - lower_rise), above - below}};
}

inline Interpolated interpolated(const Field& field, Point at) {
  return interpolated(field.values.data(), field.width, field.height, at - Point{0.5F, 0.5F});
}

inline float value_at(const Field& field, Point at) {
  return interpolated(field, at).value;
}

Field transposed(const Field& field);

/// The signed distance to an outline given in pixels, clipped at `reach`, by the non-zero winding
/// rule. Where contours overlap the sign is right, but the buried edges still count as edges.
Field distance_field(const Outline& outline, int width, int height, float reach);

/// The intersection over union of the ink of two fields of one size, each widened on all sides.
float shared_ink(const Field& a, const Field& b, float widening = 0);

/// Whether some edge runs inside the ink, looked for along lines `spacing` apart.
bool has_overlaps(const Outline& outline, float spacing);

}  // namespace fewfont
