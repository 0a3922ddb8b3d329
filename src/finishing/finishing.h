#pragma once

#include "core/font/draft_font.h"
#include "core/font/face.h"
#include "core/font/samples.h"

namespace fewfont {

/// What the model must draw so that the finished font has the `wanted` characters.
std::u32string characters_to_draw(std::u32string_view wanted, const Samples& samples,
                                  std::span<const Face> library);

/// Fills the font, whose em is set, with the samples, the `wanted` characters, the letters and
/// marks that those are made of, and the spaces.
void finish(DraftFont& font, const Samples& samples, std::u32string_view wanted,
            std::vector<Glyph> drawn, std::span<const Face> library);

DraftFont kerned(DraftFont font);

}  // namespace fewfont
