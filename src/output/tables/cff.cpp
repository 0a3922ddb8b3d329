#include "output/tables/cff.h"

#include "core/font/unencoded.h"
#include "output/tables/cff_font.h"
#include "output/tables/names.h"

namespace fewfont {

Bytes cff_table(const DraftFont& font, const EncodedGlyphs& glyphs) {
  CffFont cff(postscript_name(font.family), font.units_per_em);
  const bool is_ascii = std::ranges::all_of(font.family, [](unsigned char c) { return c < 0x7F; });
  const std::string family = is_ascii ? font.family : cff.name.substr(0, cff.name.rfind('-'));
  cff.top.dictionary.set(CffKey::kFullName, {cff.string_number(family + " Regular")});
  cff.top.dictionary.set(CffKey::kFamilyName, {cff.string_number(family)});
  const GlyphMetrics& all = glyphs.extremes;
  cff.top.dictionary.set(CffKey::kFontBox, {all.left, all.bottom, all.right, all.top});
  cff.charstrings = glyphs.bytes;
  cff.charset = {0};
  for (const Glyph& glyph : font.glyphs)
    cff.charset.push_back(cff.string_number(name_in(font, glyph.character)));
  return cff.table();
}

}  // namespace fewfont
