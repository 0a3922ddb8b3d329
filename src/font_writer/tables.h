#pragma once

#include "font_writer/glyf.h"

namespace fewfont {

/// The line's extent above and below the baseline. It holds all the ink, so nothing is clipped.
struct LineMetrics {
  int ascender, descender;
};
LineMetrics line_metrics(const DraftFont& font, const GlyphTables& glyphs);

bool is_monospaced(const GlyphTables& glyphs);

Bytes cmap_table(const DraftFont& font);
Bytes name_table(const DraftFont& font);
Bytes os2_table(const DraftFont& font, const GlyphTables& glyphs);

Bytes head_table(const DraftFont& font, const GlyphTables& glyphs);
Bytes hhea_table(const DraftFont& font, const GlyphTables& glyphs);
Bytes hmtx_table(const GlyphTables& glyphs);
Bytes maxp_table(const GlyphTables& glyphs);
Bytes post_table(const DraftFont& font, const GlyphTables& glyphs);
Bytes gasp_table();

}  // namespace fewfont
