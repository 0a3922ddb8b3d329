#pragma once

#include "synthesis/library/fitted_face.h"

namespace fewfont {

/// The size that a designer would give Hangul or Han beside an alphabet. A content face's own would
/// do for its own alphabet, but faces differ in that by a third, and each has other advances.
/// `nearest` is fitted to the samples, whose common advance is `cell` if they have one.
SquareMetrics square_metrics(const FittedFace& nearest, std::span<const Glyph> samples,
                             float units_per_em, std::optional<float> cell, Script script);

}  // namespace fewfont
