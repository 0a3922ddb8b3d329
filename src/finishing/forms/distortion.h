#pragma once

#include <array>

#include "core/base/random.h"
#include "core/geometry/outline.h"

namespace fewfont {

/// A smooth random change to one glyph, of the kinds that a hand makes: in size, slant and tilt,
/// and in the course of each stroke. The strokes move and keep their width.
class Distortion {
 public:
  /// What lies at the `pins` stays there. The advance follows the ink's width if it `is_elastic`.
  Distortion(const Glyph& glyph, std::vector<Point> pins, bool is_elastic, Random& random);

  /// At a strength of 1, places move by about a tenth of the glyph's size.
  Glyph applied(float strength) const;

 private:
  struct Wave {
    Point frequency, amplitude;
    float phase;
  };

  Point free_move_at(Point at) const;
  /// With the shift and the pins.
  Point move_at(Point at) const;

  Glyph glyph_;
  Point centre_;
  float size_;
  std::vector<Point> pins_;
  Point per_x_, per_y_;  // the linear part
  std::array<Wave, 4> waves_;
  Point shift_;
  std::vector<Point> moves_;  // of each node, at a strength of 1
  float widening_ = 0;
};

}  // namespace fewfont
