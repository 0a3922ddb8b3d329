#pragma once

#include <optional>
#include <span>

#include "core/text/script.h"
#include "output/tables/encoded_glyph.h"
#include "output/tables/sfnt.h"

namespace fewfont {

// Metrics for upright lines, in which each glyph takes one em. Without them it takes a whole line's
// height.

constexpr bool is_set_upright(char32_t c) {
  return is_hangul_syllable(c) || is_ideograph(c);
}

/// The top of the em square that has these Hangul and Han glyphs in its middle. There must be one.
int vertical_origin(std::span<const GlyphMetrics> upright, int units_per_em);
/// Nothing if the font has no such glyph.
std::optional<int> vertical_origin(const DraftFont& font, const EncodedGlyphs& glyphs);

/// Adds vhea and vmtx and, if there is a CFF table, VORG.
void add_vertical_tables(FontTables& tables, std::span<const GlyphMetrics> glyphs, int origin,
                         int units_per_em);

}  // namespace fewfont
