#pragma once

#include "core/font/draft_font.h"
#include "core/geometry/segments.h"
#include "output/tables/bytes.h"

namespace fewfont {

/// In whole units.
struct GlyphMetrics {
  int advance = 0;
  int left = 0, bottom = 0, right = 0, top = 0;
  int points = 0;
  int contours = 0;
  int components = 0;
};

/// One glyph as a table holds it.
struct EncodedGlyph {
  std::string bytes;
  GlyphMetrics metrics;
};

/// A font's glyphs. Glyph 0 is .notdef, and the draft's follow in order, then any parts.
struct EncodedGlyphs {
  std::vector<std::string> bytes;
  std::vector<GlyphMetrics> metrics;
  GlyphMetrics extremes;  // the union of the boxes, and the greatest of each other number

  explicit EncodedGlyphs(std::vector<EncodedGlyph> glyphs);
};

Glyph notdef(const DraftFont& font);

int whole_advance(const Glyph& glyph);

/// The glyph in whole units, without nodes that add nothing. Throws an Error that names the
/// character if it is too large or intricate for a font.
Glyph in_whole_units(const Glyph& glyph);

/// The metrics of a glyph in whole units, whose box is given.
GlyphMetrics metrics_of(const Glyph& glyph, const Box& box);

/// The contours of a glyph in whole units as PostScript has them: cubic, with the ink on the left.
std::vector<std::vector<Segment>> postscript_contours(const Glyph& glyph);

}  // namespace fewfont
