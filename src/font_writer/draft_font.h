#pragma once

#include <string>

#include "geometry/outline.h"

namespace fewfont {

/// A font before it has a format. Text is UTF-8.
struct DraftFont {
  int units_per_em = 1000;
  std::vector<Glyph> glyphs;  // by rising character, spaces included
  std::string family;
  std::string copyright;
  std::string licence;
  std::string licence_url;
};

/// With the .notdef glyph, a font has room for this many characters.
inline constexpr std::size_t kMostCharacters = 65534;

}  // namespace fewfont
