#pragma once

#include <span>

#include "core/font/attachment.h"
#include "core/geometry/outline.h"

namespace fewfont {

/// Class kerning for the letters, digits and punctuation among the glyphs, from their shapes. None
/// for a monospaced alphabet, between digits, or for Hangul and Han. A pair's value depends only on
/// its two glyphs, on the bare letters of accented ones, and on the `keys`. Both lists are by
/// rising character.
Kerning kerning_of(std::span<const Glyph> glyphs, std::span<const Glyph> keys, float units_per_em);

}  // namespace fewfont
