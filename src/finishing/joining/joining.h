#pragma once

#include "core/font/draft_font.h"
#include "finishing/joining/detection.h"
#include "finishing/key_glyphs.h"

namespace fewfont {

struct JoinSettings {
  Joinedness samples = Joinedness::kApart;
  /// Whether the font's letters are to connect. If not, those of joined samples are parted.
  bool is_wanted = false;
  float added_room = 0;  // between letters, by the spacing slider
  /// Set if a font is being extended: its own characters, rising. They stay as they are, and no
  /// glyph gets forms.
  std::optional<std::u32string> own = {};

  bool changes_letters() const { return is_wanted || (samples != Joinedness::kApart && !own); }
};

/// Makes every form of the font's small letters meet its neighbours, adds the forms for high joins
/// and the ends of words with their substitutions, and kerns the font again. What becomes of a
/// glyph depends on no other but the keys.
void join_letters(DraftFont& font, const KeyGlyphs& keys, const JoinSettings& settings);

}  // namespace fewfont
