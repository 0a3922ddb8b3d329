#pragma once

#include <span>

#include "finishing/key_glyphs.h"

namespace fewfont {

/// Gives the drawn glyphs the heights, overshoots and stem widths of the key glyphs, in whole
/// units. Edges move by a pixel or two of the model's at most, and not at all for handwriting.
void align(std::span<Glyph> drawn, const KeyGlyphs& keys, float units_per_em);

}  // namespace fewfont
