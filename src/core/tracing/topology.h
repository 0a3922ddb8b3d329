#pragma once

#include "core/tracing/zero_lines.h"

namespace fewfont {

struct Topology {
  int pieces = 0;
  int holes = 0;

  friend bool operator==(Topology, Topology) = default;
};

/// Specks and pinholes of no more than `least_area` pixels are not counted.
inline Topology topology_of(const Field& field, float least_area = 2) {
  Topology counts;
  for (const Polygon& line : zero_lines(field)) {
    const float size = area(line);
    if (std::abs(size) > least_area) ++(size > 0 ? counts.pieces : counts.holes);
  }
  return counts;
}

/// Likewise for an outline without overlaps, in its own units.
inline Topology topology_of(const Outline& outline, float least_area = 0) {
  Topology counts;
  for (const Contour& contour : outline) {
    const float size = area(Outline{contour});
    if (std::abs(size) > least_area) ++(size > 0 ? counts.pieces : counts.holes);
  }
  return counts;
}

}  // namespace fewfont
