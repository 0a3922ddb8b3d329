#pragma once

#include <span>

#include "core/geometry/outline.h"

namespace fewfont {

/// Gives the drawn glyphs the heights, overshoots and stem widths of the samples, in whole units.
/// Edges move by a pixel or two of the model's at most, and not at all for handwriting.
void align(std::span<Glyph> drawn, std::span<const Glyph> samples, float units_per_em);

}  // namespace fewfont
