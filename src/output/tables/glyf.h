#pragma once

#include "output/tables/encoded_glyph.h"
#include "output/tables/shared_parts.h"

namespace fewfont {

/// A simple glyph as the glyf table holds it, of even length; no bytes if it has no ink. The box is
/// that of the points, on the curve and off it.
EncodedGlyph glyf_entry(const Glyph& glyph);

/// The glyphs, numbered from `first_id`, and then the shapes of their parts.
std::vector<EncodedGlyph> glyf_entries(std::span<const Glyph> glyphs, const SharedParts& parts,
                                       int first_id);

/// The same for a whole font, with its .notdef and its composites.
EncodedGlyphs glyf_entries(const DraftFont& font, const SharedParts& parts);

}  // namespace fewfont
