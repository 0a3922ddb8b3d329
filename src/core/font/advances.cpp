#include "core/font/advances.h"

#include <algorithm>

#include "core/text/script.h"
#include "core/text/unicode.h"

namespace fewfont {

std::vector<float> advances_of_letters(std::span<const Glyph> glyphs) {
  std::vector<float> advances;
  for (const Glyph& glyph : glyphs) {
    if (is_typical(glyph.character) ? glyph.character > '9' : is_letter(glyph.character))
      advances.push_back(glyph.advance);
  }
  return advances;
}

std::optional<float> common_advance(std::span<const Glyph> glyphs) {
  const std::vector<float> advances = advances_of_letters(glyphs);
  if (advances.empty()) return std::nullopt;
  const bool square = script_of(glyphs.front().character) != kLatin;
  const auto [least, most] = std::ranges::minmax(advances);
  if (least != most || least <= 0 || (advances.size() < kFewestToTell && !square))
    return std::nullopt;
  return least;
}

}  // namespace fewfont
