#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Brings an outline into a box by scaling its strokes' centre lines. Every node is kept, and so is
/// the strokes' width unless dense ink is squeezed. A lone stroke is only centred in the box's
/// width. Sizes and places change by whole multiples of `step`, so that an outline which nearly
/// fits is copied exactly.
Outline fitted_to(const Outline& outline, const Box& box, float step);

/// The greater of the two factors by which that would stretch or squeeze it; at least 1.
float distortion(const Outline& outline, const Box& box);

}  // namespace fewfont
