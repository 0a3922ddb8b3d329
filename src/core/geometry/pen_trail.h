#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// Raises the field to each pixel's depth within the trail of a round pen, whose radius changes
/// evenly on its way. All is in pixels, and the field is right to two of them from the edge.
void add_pen_trail(Point from, float from_radius, Point to, float to_radius, Field& field);

}  // namespace fewfont
