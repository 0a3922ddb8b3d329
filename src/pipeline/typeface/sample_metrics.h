#pragma once

#include "core/font/face.h"

// Metrics for samples that did not come from a font: a size, a baseline and side bearings.
namespace fewfont {

/// With their advances.
void scale_glyphs(std::span<Glyph> glyphs, float scale);

/// Brings glyphs that only share a scale, and repeats of them, to their usual size and height in
/// the em. Throws an Error if the library has none of their characters.
void place_pictures(std::span<Glyph> glyphs, std::span<const Face> library, float units_per_em,
                    std::span<Glyph> repeats = {});

/// Spaces each repeat as its sample is, which must be among the rising `samples`.
void space_repeats(std::span<Glyph> repeats, std::span<const Glyph> samples);

/// Gives advances to glyphs that are placed. If `font`, whose glyphs they are to stand among, has
/// one advance for their script, they get that.
void space_loose(std::span<Glyph> glyphs, std::span<const Glyph> font,
                 std::span<const Face> library);

/// Spaces a font's glyphs whose advance was never set, as in a draft made by a script.
void space_those_without_advance(std::span<Glyph> glyphs, std::span<const Face> library);

/// Throws an Error if the library has none of the samples' characters.
void require_known_sample(std::span<const Glyph> samples, std::span<const Face> library,
                          const std::string& library_name);

}  // namespace fewfont
