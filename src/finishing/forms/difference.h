#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Places at equal steps along an outline, about its centre, for comparing it with others.
class EdgePlaces {
 public:
  /// The outline must have ink.
  explicit EdgePlaces(const Outline& outline);

  /// The mean distance from either's edge to the nearest edge of the other that faces the same way,
  /// as a share of their size. Where they stand does not count.
  friend float difference(const EdgePlaces& a, const EdgePlaces& b);

 private:
  struct Place {
    Point at, direction;
  };

  float mean_distance_to(const EdgePlaces& other) const;

  std::vector<Place> places_;
  float size_, step_;
};

}  // namespace fewfont
