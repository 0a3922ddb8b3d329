#pragma once

#include "core/font/draft_font.h"
#include "support/specimens.h"

namespace fewfont {

/// Those glyphs of a library face at 1000 units to the em, by rising character. Another face
/// makes up for the signs and accents that it lacks.
std::vector<Glyph> glyphs_of(std::string_view face, std::u32string_view characters);

/// A finished and kerned font, with the face's own glyphs standing for what the model would draw.
/// With `are_faulty`, each of those counts as both blank and broken.
DraftFont finished_font(std::string_view face, std::u32string_view samples,
                        std::u32string_view wanted, bool are_faulty = false);

/// In the format that the suffix names.
void write_font(const Path& file, const DraftFont& font);

}  // namespace fewfont
