#pragma once

#include <map>

#include "support/photos.h"

// Paragraphs set in a font as if written by hand, and how truly they were read.
namespace fewfont {

struct WrittenNote {
  Field lightness;
  /// Every copy of each character as it was written, in sizes of a small letter.
  std::map<char32_t, std::vector<Outline>> copies;
};

/// About `count` characters of made-up sentences in the script, of those that are `available`.
std::u32string made_up_prose(Script script, std::u32string_view available, std::size_t count,
                             Random& random);

/// An A4 page with the text in lines that slope and wander, rippled so that no two copies are
/// alike. `kerning` is in ems.
WrittenNote written_note(std::u32string_view text, const Hand& hand,
                         const std::function<float(char32_t, char32_t)>& kerning,
                         Stationery stationery, Random& random);

/// Those of the glyphs that are like no copy of their character. A glyph is unlike a copy if 5% of
/// its ink, or 15% of the copy's, lies a fifth of a small letter from the other's.
std::vector<Glyph> wrongly_cut(std::span<const Glyph> read, const WrittenNote& note);

}  // namespace fewfont
