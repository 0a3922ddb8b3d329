#pragma once

#include "core/geometry/field.h"

// Filters for pictures. Beyond its border a field repeats its outermost pixels.
namespace fewfont {

/// The value that `share` of the others lie below. There must be at least one.
float quantile(std::vector<float> values, float share);

/// The mean of each `size` by `size` pixels, every `stride` pixels.
Field averaged(const Field& field, int size, int stride);

/// With `zoom` pixels for each, on Catmull-Rom splines, which keep a thin stroke dark.
Field enlarged(const Field& field, int zoom);

/// Smoothed over 3 pixels by one pass, over 7 by two and over 15 by three.
Field blurred(Field field, int passes);

/// The greatest value within `radius` pixels across and up.
Field dilated(Field field, int radius);

/// With every valley filled that is narrower than twice `radius`. Steps stay where they are.
Field closed(Field field, int radius);

/// With every ridge levelled that is narrower than twice `radius`.
Field opened(Field field, int radius);

}  // namespace fewfont
