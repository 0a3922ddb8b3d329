#pragma once

#include <string>

#include "input/images/quad.h"

namespace fewfont {

/// A template found in a picture.
struct LocatedSheet {
  std::u32string characters;
  Quad markers;

  /// From the millimetres of sheets/layout.h to the picture's pixels.
  Point in_picture(Point at) const;
  Quad in_picture(const Box& box) const;
};

/// The centres of everything that looks like a corner marker.
std::vector<Point> find_markers(const Field& darkness);

/// The template that four of the markers frame, any way up or mirrored, if its code can be read.
std::optional<LocatedSheet> locate_sheet(const Field& darkness, const std::vector<Point>& markers);

}  // namespace fewfont
