#pragma once

#include <span>

#include "core/font/face.h"

namespace fewfont {

/// Compares the read glyphs with the face's glyphs of `written`. Gives the characters that are
/// missing or extra, and those of which more than `share` of the ink, true or read, lies a
/// millimetre from the other's. At 0, a speck or a lost hairline counts.
std::u32string wrong_cells(std::span<const Glyph> read, const Face& face,
                           std::u32string_view written, float share);

}  // namespace fewfont
