#pragma once

#include <array>

#include "core/text/letters.h"
#include "finishing/spacing/proportions.h"

namespace fewfont {

inline constexpr int kProfileRows = 20;
/// The first row above the small letters.
inline constexpr int kXHeightRow = 12;
inline constexpr float kNoInk = 10;

/// One side of a glyph, in cap heights.
struct Side {
  /// From the edge of the advance to the ink in each row, from below the descenders to above the
  /// capitals; `kNoInk` in an empty row. The baseline, x-height and cap height each end a row.
  std::array<float, kProfileRows> depths;
  /// The least depth from the baseline to the top of that kind of letter.
  float bearing;
  Kind kind;
  float stroke, width;  // of the whole glyph

  friend bool operator==(const Side&, const Side&) = default;
};

struct Profile {
  Side left, right;
};

/// The glyph must have ink.
Profile profile_of(const Glyph& glyph, const Proportions& proportions);

}  // namespace fewfont
