#pragma once

#include "font_writer/bytes.h"
#include "font_writer/draft_font.h"

namespace fewfont {

/// In whole units. The box is that of the points, on the curve and off it.
struct GlyphMetrics {
  int advance = 0;
  int left = 0, bottom = 0, right = 0, top = 0;
  int points = 0;
  int contours = 0;
};

/// The glyf table, a long-format loca, and what the other tables say of the glyphs. Glyph 0 is
/// .notdef, and the draft's follow in order.
struct GlyphTables {
  Bytes glyf;
  Bytes loca;
  std::vector<GlyphMetrics> metrics;
  GlyphMetrics extremes;  // the union of the boxes, and the greatest of each other number
};

GlyphTables glyph_tables(const DraftFont& font);

}  // namespace fewfont
