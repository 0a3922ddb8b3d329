#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// The same shape, with a node wherever a curve reaches more than `least` past both of its ends.
Contour with_extremes(const Contour& contour, float least);

}  // namespace fewfont
