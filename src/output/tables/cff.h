#pragma once

#include <optional>

#include "output/tables/encoded_glyph.h"

namespace fewfont {

/// A Type 2 charstring without hints or subroutines. It begins with the advance less
/// `nominal_width`, which is the private dictionary's nominalWidthX; with none it has no width.
EncodedGlyph charstring(const Glyph& glyph, std::optional<int> nominal_width = 0);

EncodedGlyphs charstrings(const DraftFont& font);

Bytes cff_table(const DraftFont& font, const EncodedGlyphs& glyphs);

}  // namespace fewfont
