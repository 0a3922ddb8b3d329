#pragma once

#include "input/fonts/font_file.h"
#include "output/formats.h"

namespace fewfont {

struct Extension {
  std::string bytes;
  std::size_t added = 0;           // characters
  std::vector<std::string> notes;  // what did not stay as it was
};

/// Throws an Error with the reason if the font cannot take so many more glyphs.
void check_extension(const FontFile& font, std::size_t glyphs, FontFormat format);

/// The font with the glyphs of `additions` after its own, which keep their numbers, bytes, hints
/// and features. A glyph with ink takes over its character; one without is added only if the font
/// lacks its character. The notices are added too, and a family that is not empty renames the font.
/// A WOFF2 keeps the kind of outlines, and the other formats convert them if they must.
Extension extended(const FontFile& font, const DraftFont& additions, FontFormat format);

}  // namespace fewfont
