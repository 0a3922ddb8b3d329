#pragma once

#include "output/tables/encoded_glyph.h"

namespace fewfont {

/// A simple glyph as the glyf table holds it, of even length; no bytes if it has no ink. The box is
/// that of the points, on the curve and off it.
EncodedGlyph glyf_entry(const Glyph& glyph);

/// Every glyph of the font, with its composites as such.
EncodedGlyphs glyf_entries(const DraftFont& font);

}  // namespace fewfont
