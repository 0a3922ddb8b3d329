#pragma once

#include "core/font/face.h"

namespace fewfont {

/// Gives glyphs from pictures side bearings that suit their shapes, as loose as those of the
/// nearest content faces. From then on they can stand for a font's samples.
void space_pictures(std::span<Glyph> glyphs, std::span<const Face> library);

}  // namespace fewfont
