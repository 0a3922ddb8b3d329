#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// For each contour, whether it crosses itself or another. Curves are followed within `tolerance`.
std::vector<bool> crossing_contours(const Outline& outline, float tolerance);

bool has_crossings(const Outline& outline, float tolerance);

}  // namespace fewfont
