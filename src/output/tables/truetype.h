#pragma once

#include "core/font/draft_font.h"

namespace fewfont {

/// The bytes of an unhinted TrueType font. The draft must have a glyph.
std::string to_truetype(const DraftFont& font);

}  // namespace fewfont
