#pragma once

#include <span>

#include "core/geometry/outline.h"

namespace fewfont {

/// The ink with its upright edges moved outwards by `by.x` and its level edges by `by.y`, or
/// inwards if both are negative. Corners stay sharp. The result is traced from pixels of size
/// `pixel`. The outline must have no overlaps.
Outline offset(const Outline& outline, Point by, float pixel);

/// The widths of upright and of level strokes: the median run of ink along rows and along columns.
Point stroke_widths(std::span<const Outline> outlines, float pixel);

}  // namespace fewfont
