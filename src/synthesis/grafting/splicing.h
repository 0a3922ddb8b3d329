#pragma once

#include <span>

#include "synthesis/grafting/matching.h"

namespace fewfont {

/// Where each link is to start, so that they are bent as little as it takes to follow the drawn
/// contour and to close. Level and upright edges stay so.
Polygon joints_of(const ContourTrack& drawn, std::span<const Link> links);

/// The links' exact contours from joint to joint.
Polygon spliced(std::span<const Link> links, const Polygon& joints);

}  // namespace fewfont
