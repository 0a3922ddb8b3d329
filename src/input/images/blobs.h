#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// A connected component.
struct Blob {
  struct Run {
    int y, left, right;  // `right` is the first pixel beyond it
  };
  std::vector<Run> runs;
  Box box;
  float area = 0;
  Point centre;

  Polygon hull() const;
  void for_each_pixel(const auto& visit) const {
    for (const Run& run : runs) {
      for (int x = run.left; x < run.right; ++x) visit(x, run.y);
    }
  }
};

/// Of the values above `level`. Pixels that meet at a corner are connected.
std::vector<Blob> blobs_above(const Field& field, float level);
/// Of the other values. Pixels must share a side, so no blob crosses one of those above.
std::vector<Blob> blobs_below(const Field& field, float level);

}  // namespace fewfont
