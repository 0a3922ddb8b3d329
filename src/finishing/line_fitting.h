#pragma once

#include "core/font/draft_font.h"
#include "core/font/samples.h"

namespace fewfont {

/// Flattens the glyphs that reach beyond the line, as a designer does accented capitals: the accent
/// first, and then the letter. One that would lose too much stays partly beyond. The characters in
/// `kept`, which must be in rising order, do not change.
void fit_line(DraftFont& font, VerticalRange line, std::u32string_view kept);

}  // namespace fewfont
