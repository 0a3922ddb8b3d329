#pragma once

#include <span>

#include "core/geometry/outline.h"

namespace fewfont {

/// An alphabet's lines. Heights are above the baseline.
struct Proportions {
  float baseline = 0, x_height = 0, cap_height = 0;
  float slant = 0;  // of the stems, in x for each unit of y

  /// Sets the stems upright, leaving the middle of the small letters where it is.
  Transform unslanting() const {
    return {.slant = -slant, .shift = {slant * (baseline + x_height / 2), 0}};
  }
};

/// From the letters among the glyphs. What they do not show is in the usual ratio to what they do,
/// or to the em.
Proportions proportions_of(std::span<const Glyph> glyphs, float units_per_em);

/// A glyph set upright, for asking how far its ink reaches at some height.
class Silhouette {
 public:
  Silhouette(const Outline& outline, const Proportions& proportions);

  const Box& box() const { return box_; }
  /// The bounds of the ink between two heights; empty if there is none.
  Box between(float low, float high) const;

 private:
  std::vector<std::pair<Point, Point>> edges_;  // each from its lower end
  Box box_;
};

}  // namespace fewfont
