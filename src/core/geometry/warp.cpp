#include "core/geometry/warp.h"

#include "core/geometry/vectorised.h"

namespace fewfont {
namespace {

/// Adds `weight` times row `from` of one field to row `to` of another.
inline void add_row(const Field& source, int from, float weight, Field& target, int to) {
  if (weight == 0) return;
  const float* in = &source.values[from * source.width];
  float* out = &target.at(0, to);
#pragma omp simd
  for (int x = 0; x < target.width; ++x) out[x] += weight * in[x];
}

/// One coordinate of the warp at every pixel. `basis` has a row for each control point.
FEWFONT_VECTORISED Field flow(const Warp& warp, float Point::* coordinate, const Field& basis) {
  Field across(basis.width, kWarpSide, 0);
  for (int i = 0; i < std::ssize(warp); ++i)
    add_row(basis, i % kWarpSide, warp[i].*coordinate, across, i / kWarpSide);
  Field result(basis.width, basis.width, 0);
  for (int y = 0; y < result.height; ++y) {
    for (int row = 0; row < kWarpSide; ++row) add_row(across, row, basis.at(y, row), result, y);
  }
  return result;
}

FEWFONT_VECTORISED Field displaced(const Field& field, const Field& right, Field up) {
  const int side = field.width;
  const float* values = field.values.data();
  for (int y = 0; y < side; ++y) {
    const float* sideways = &right.values[y * side];
    float* row = &up.at(0, y);
#pragma omp simd
    for (int x = 0; x < side; ++x)
      row[x] = interpolated(values, side, side, {x + sideways[x], y + row[x]}).value;
  }
  return up;
}

}  // namespace

std::array<float, kWarpSide> warp_weights(int pixel, int side) {
  const float position = (pixel + 0.5F) * kWarpSide / side - 0.5F;
  const int before = static_cast<int>(std::floor(position));
  std::array<float, kWarpSide> weights{};
  for (int control = before - 1; control <= before + 2; ++control) {
    const auto cube = [&](float reach) {
      const float t = std::max(0.0F, reach - std::abs(position - control));
      return t * t * t;
    };
    weights[std::clamp(control, 0, kWarpSide - 1)] += (cube(2) - 4 * cube(1)) / 6;
  }
  return weights;
}

Field warped(const Field& field, const Warp& warp) {
  Field basis(field.width, kWarpSide, 0);
  for (int x = 0; x < field.width; ++x) {
    const auto weights = warp_weights(x, field.width);
    for (int control = 0; control < kWarpSide; ++control) basis.at(x, control) = weights[control];
  }
  return displaced(field, flow(warp, &Point::x, basis), flow(warp, &Point::y, basis));
}

}  // namespace fewfont
