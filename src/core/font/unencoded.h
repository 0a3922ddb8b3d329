#pragma once

#include "core/font/draft_font.h"

// Glyphs without a code point, which only a substitution reaches. Each has a key beyond Unicode in
// the place of its character, and `character_of_key` gives the first character that it stands for.
// Adding one moves the font's glyphs in memory.
namespace fewfont {

/// How many more glyphs the font can hold.
std::size_t room_in(const DraftFont& font);

/// Adds another form of the glyph `key`, named as that is with ".suffix" after it, and returns its
/// key. It is kerned as that glyph is, and has a copy of its anchors.
char32_t add_alternate(DraftFont& font, char32_t key, Glyph glyph, std::string_view suffix);

/// Adds a glyph for the characters in a row, and returns its key. Each side is kerned as the
/// character's at that end is.
char32_t add_ligature(DraftFont& font, std::u32string_view characters, Glyph glyph);

/// The keys of the glyphs that stand for just these characters, in the order of their making: so
/// one character's own glyph comes first.
std::u32string forms_of(const DraftFont& font, std::u32string_view characters);

/// As the Adobe Glyph List has it, so that a PDF's text can be found again: a, a.alt1, t_h.
std::string name_in(const DraftFont& font, char32_t key);

}  // namespace fewfont
