#pragma once

#include <array>
#include <cstdint>

#include "core/geometry/outline.h"

namespace fewfont {

/// A glyph's form apart from its size and place: how much edge runs in each direction in each part
/// of its box. Weight and width hardly change that, so they are kept beside it.
struct Descriptor {
  static constexpr int kCells = 6;
  static constexpr int kDirections = 8;

  std::array<std::uint8_t, std::size_t{kCells} * kCells * kDirections> edges{};
  float log_aspect = 0;
  float log_weight = 0;
};

/// The outline must have ink.
Descriptor describe(const Outline& outline);

/// 0 for the same shape, about 0.1 between plain faces, and near 1 for nothing in common.
float distance(const Descriptor& a, const Descriptor& b);

using Quarters = std::array<float, 4>;

/// For each quarter of the box, from 0 for edges with nothing in common to 1 for the same.
Quarters likeness_by_quarter(const Descriptor& a, const Descriptor& b);

}  // namespace fewfont
