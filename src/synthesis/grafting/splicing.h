#pragma once

#include <span>

#include "synthesis/grafting/matching.h"

namespace fewfont {

/// The links' exact contours end to end, bent as little as it takes to follow the drawn contour and
/// to close. Level and upright edges stay so.
Polygon spliced(const ContourTrack& drawn, std::span<const Link> links);

}  // namespace fewfont
