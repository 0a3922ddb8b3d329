#pragma once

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

/// The signed distance to an outline given in pixels, clipped at `reach`, by the non-zero winding
/// rule. Where contours overlap the sign is right, but the buried edges still count as edges.
Field distance_field(const Outline& outline, int width, int height, float reach);

/// The intersection over union of the ink of two fields of one size, each widened on all sides.
float shared_ink(const Field& a, const Field& b, float widening = 0);

/// Whether some edge runs inside the ink, looked for along lines `spacing` apart.
bool has_overlaps(const Outline& outline, float spacing);

}  // namespace fewfont
