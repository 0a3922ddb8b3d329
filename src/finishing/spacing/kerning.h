#pragma once

#include <span>

#include "core/font/attachment.h"
#include "core/geometry/outline.h"

namespace fewfont {

/// Class kerning for the letters, digits and punctuation among the glyphs, from their shapes. None
/// for a monospaced alphabet, between digits, or for Hangul and Han.
Kerning kerning_of(std::span<const Glyph> glyphs, float units_per_em);

}  // namespace fewfont
