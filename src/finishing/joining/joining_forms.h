#pragma once

#include "core/font/draft_font.h"
#include "finishing/joining/joined_letter.h"

namespace fewfont {

/// The keys of one glyph's forms. Where it has none for some links, another stands in.
struct JoiningForms {
  std::array<std::array<char32_t, kLinks.size()>, kLinks.size()> keys;  // by entry, and by exit
  std::array<bool, 2> joins;                                            // by flank

  char32_t plain() const { return keys[kLowLink][kLowLink]; }
};

/// The ending of a form's name, such as "init" or "hin.fina".
std::string suffix_of(Links links);

/// The passes that choose each glyph's exit by the glyph after it, and then its entry by that.
std::vector<Substitution> joining_substitutions(std::span<const JoiningForms> glyphs);

/// The kerning of encoded glyphs, spread to all their forms, and with none between two that join.
Kerning joined_kerning(const Kerning& kerning, const DraftFont& font,
                       std::span<const JoiningForms> glyphs);

}  // namespace fewfont
