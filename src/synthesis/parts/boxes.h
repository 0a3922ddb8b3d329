#pragma once

#include "core/geometry/point.h"

namespace fewfont {

/// The sum over the four sides.
inline float distance(const Box& a, const Box& b) {
  float sum = 0;
  for (const auto side : kBoxSides) sum += std::abs(a.*side - b.*side);
  return sum;
}

/// Moves each side of the box by a share of the way from one other box to another.
inline Box shifted(Box box, const Box& from, const Box& to, float share) {
  for (const auto side : kBoxSides) box.*side += share * (to.*side - from.*side);
  return box;
}

}  // namespace fewfont
