#pragma once

#include <array>

#include "core/geometry/field.h"

namespace fewfont {

inline constexpr int kWarpSide = 16;

/// The control points of a cubic B-spline over a square field, lowest row first. Each is the
/// displacement, in pixels, from a place in the result to the place in the field that it is read
/// from.
using Warp = std::array<Point, kWarpSide * kWarpSide>;

/// How much each control point of a row counts at a pixel of a row of `side`. Point i lies in the
/// middle of the i-th sixteenth; the outermost repeat beyond the field.
std::array<float, kWarpSide> warp_weights(int pixel, int side);

/// Interpolates linearly, and repeats the field's border.
Field warped(const Field& field, const Warp& warp);

}  // namespace fewfont
