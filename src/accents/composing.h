#pragma once

#include "accents/recipes.h"
#include "font_writer/draft_font.h"

namespace fewfont {

/// Gives the font's letters and marks their anchors, and adds a glyph for each recipe. It is a
/// composite unless its parts overlap, when they become one outline. The font must have every
/// part; `own` are the marks among them that the person drew.
void compose(DraftFont& font, const std::map<char32_t, Recipe>& recipes, std::u32string_view own);

}  // namespace fewfont
