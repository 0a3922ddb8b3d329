#pragma once

#include "synthesis/library/fitted_face.h"

// Glyphs as pictures of any size, with -1 for background and 1 for ink.
namespace fewfont {

/// The field of an outline in a square, centred left to right on its ink.
Field centred_field(const Outline& outline, const Transform& to_pixels, int size, float reach);
Field picture(const Outline& outline, const Transform& to_pixels, int size);

/// From a face's units to the pixels of its frame for the character's script.
Transform own_frame(const Face& face, char32_t character, int size);
/// The same from the units of the samples that the face was fitted to, by height alone.
Transform samples_frame(const FittedFace& fitted, char32_t character, int size);

/// A content glyph as the image-to-image networks take it: filled, or else its edge and its
/// skeleton.
std::vector<Field> content_pictures(const Face& face, char32_t character, int size, bool filled);

}  // namespace fewfont
