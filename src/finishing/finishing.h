#pragma once

#include "core/font/draft_font.h"
#include "core/font/samples.h"
#include "finishing/accents/compositions.h"
#include "finishing/forms/form_maker.h"
#include "finishing/joining/joining.h"
#include "finishing/key_glyphs.h"

namespace fewfont {

/// What a font is put together from, all in its em and restyled alike.
struct FontMaterials {
  /// Those that the font is to have, by rising character.
  std::vector<Glyph> samples;
  /// Marks and dotless letters that were cut from samples, as far as the font needs them.
  std::vector<Glyph> parts;
  std::vector<Glyph> drawn;
  /// Made of the samples' own contours, which need no aligning.
  std::vector<Glyph> assembled;
  KeyGlyphs keys;
  float space_advance = 0;  // 0 if the samples do not say

  /// That of the font which is being extended.
  std::optional<VerticalRange> line = {};
  FormSettings forms = {};
  JoinSettings joins = {};
  std::vector<WrittenLigature> ligatures = {};
};

/// Fills the font, whose em is set, with the materials aligned, the plan's compositions and the
/// spaces, kerns it, adds ligatures and the forms that take turns, and joins the letters.
void finish(DraftFont& font, FontMaterials materials, const CompositionPlan& plan);

}  // namespace fewfont
