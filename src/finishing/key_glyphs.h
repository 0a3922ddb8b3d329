#pragma once

#include "core/geometry/outline.h"
#include "core/text/script.h"

namespace fewfont {

/// The glyphs that a font's heights, stem widths, word space and kerning classes are measured on.
/// They are the same whichever characters the font is to have, so each finished glyph is too.
struct KeyGlyphs {
  std::vector<Glyph> samples;
  /// Those of `kKeyCharacters` that the samples lack.
  std::vector<Glyph> drawn;

  /// The letters, digits and signs of both, by rising character.
  std::vector<Glyph> alphabetic() const;
};

/// The characters of key glyphs, by script. The Latin ones have flat and round ends at each height
/// that letters share.
inline constexpr PerScript<std::u32string_view> kKeyCharacters = {U"01257EHLOTbdhlnopqxz",
                                                                  U"가노를밥의한", U"国家建我新永"};

/// The basic letters of each alphabet, and a spread of the other samples, which must be rising.
std::vector<Glyph> key_samples(std::span<const Glyph> samples);

/// The key characters that a font with these samples and characters needs drawn.
std::u32string key_characters(std::span<const Glyph> samples, std::u32string_view characters);

}  // namespace fewfont
