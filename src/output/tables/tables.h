#pragma once

#include <optional>
#include <span>

#include "output/tables/encoded_glyph.h"

namespace fewfont {

/// The line's extent above and below the baseline. It holds all the ink, so nothing is clipped.
struct LineMetrics {
  int ascender, descender;
};
LineMetrics line_metrics(const DraftFont& font, const EncodedGlyphs& glyphs);

/// The width of a terminal's cell, if every glyph takes none, one or, as Hangul and Han do, two.
std::optional<int> cell_width(const DraftFont& font, const EncodedGlyphs& glyphs);

/// The bits of OS/2's Unicode ranges and code pages that the characters claim, in rising order.
std::vector<int> unicode_range_bits(std::span<const Glyph> glyphs);
std::vector<int> code_page_bits(std::span<const Glyph> glyphs, std::set<HanRegion> known);

/// The top of the character's glyph, or 0 if the font lacks it.
int top_of(char32_t character, const DraftFont& font, const EncodedGlyphs& glyphs);

Bytes cmap_table(const DraftFont& font);
Bytes name_table(const DraftFont& font);
Bytes os2_table(const DraftFont& font, const EncodedGlyphs& glyphs);

Bytes head_table(const DraftFont& font, const EncodedGlyphs& glyphs);
Bytes hhea_table(const DraftFont& font, const EncodedGlyphs& glyphs);
Bytes hmtx_table(const EncodedGlyphs& glyphs);
Bytes truetype_maxp_table(const EncodedGlyphs& glyphs);
Bytes cff_maxp_table(const EncodedGlyphs& glyphs);
Bytes post_table(const DraftFont& font, const EncodedGlyphs& glyphs);
Bytes gasp_table();
Bytes prep_table();

/// Each is empty if the font has no use for it.
Bytes gdef_table(const DraftFont& font);
Bytes gpos_table(const DraftFont& font);
Bytes gsub_table(const DraftFont& font);

/// Whether what calt does is also in the feature clig for Hangul, where shapers turn calt off.
bool repeats_calt_for_hangul(const DraftFont& font);
/// The marks before which an i or a j loses its dot; none unless the font has a dotless letter.
std::u32string marks_that_replace_dots(const DraftFont& font);
/// Each letter that the font has with and without its dot.
std::vector<std::pair<char32_t, char32_t>> dotless_forms(const DraftFont& font);

}  // namespace fewfont
