#pragma once

#include "synthesis/drawing/generator_interface.h"

namespace fewfont {

/// Whether these small letters have the shapes of capitals. False if none of them would show it.
bool are_small_capitals(std::span<const Glyph> samples, std::span<const Face> library);

/// What `make` gives, unless the samples' small letters are capitals in shape, as in small caps,
/// all caps or block letters. Then it draws only capitals, with the small samples enlarged to serve
/// as more of them, and each small letter is its capital reduced.
std::unique_ptr<GeneratorInterface> generator_by_case(const DrawingContext& context,
                                                      const GeneratorFactory& make);

}  // namespace fewfont
