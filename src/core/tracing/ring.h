#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// A closed line as points at equal steps along it, so that indices measure length.
class Ring {
 public:
  static constexpr float kStep = 0.5F;
  /// To the nearest step, which `std::lround` cannot give at compile time.
  static constexpr int steps(float distance) {
    return static_cast<int>(2 * distance / kStep + 1) / 2;
  }

  explicit Ring(const Polygon& polygon);

  int size() const { return size_; }
  /// Indices wrap round, from one turn before 0 to two turns and a half after it.
  Point operator[](int i) const { return points_[i + size_]; }

 private:
  int size_;
  Polygon points_;
};

}  // namespace fewfont
