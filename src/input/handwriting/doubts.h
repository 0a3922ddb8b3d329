#pragma once

#include <span>

#include "core/font/face.h"

namespace fewfont {

/// For each glyph, whether it is plainly not its character: it looks much more like another of
/// theirs.
std::vector<bool> doubted(std::span<const Glyph> glyphs, std::span<const Face> library);

/// Names the characters, unless there are none.
void note_doubts(std::u32string_view characters, std::vector<std::string>& notes);

}  // namespace fewfont
