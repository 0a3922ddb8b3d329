#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Each from 0 to 1.
struct Colour {
  float red = 0, green = 0, blue = 0;
};

constexpr Colour grey(float lightness) {
  return {lightness, lightness, lightness};
}

/// An outline that is filled by the non-zero rule or, given a `line_width`, stroked.
struct PaintedShape {
  Outline outline;
  Colour colour = {};
  float line_width = 0;
};

/// A vector picture: shapes that are painted in order. Y points up.
using Graphic = std::vector<PaintedShape>;

inline Contour contour_of(const Box& box) {
  return {{{box.left, box.bottom}},
          {{box.left, box.top}},
          {{box.right, box.top}},
          {{box.right, box.bottom}}};
}

}  // namespace fewfont
