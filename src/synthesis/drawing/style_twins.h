#pragma once

#include "core/font/face.h"

namespace fewfont {

/// Some letters are the same as another alphabet's only in some styles, as an italic и is a u. This
/// gives the sample of that other letter if there is one and the face draws the two alike, and else
/// null. The face must have the character.
const Glyph* twin_sample(char32_t character, const Face& face, std::span<const Glyph> samples);

}  // namespace fewfont
