#pragma once

#include <array>
#include <span>
#include <vector>

#include "synthesis/grafting/contour_track.h"

namespace fewfont {

/// Two stations that face each other across a thin stroke or a narrow gap.
struct Narrow {
  struct Side {
    int contour, station;
  };

  std::array<Side, 2> sides;
  Point across;  // the unit normal from the first to the second
  float width;
};

std::vector<Narrow> narrows_of(std::span<const ContourTrack> contours);

}  // namespace fewfont
