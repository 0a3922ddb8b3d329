#pragma once

#include "core/font/face.h"
#include "core/geometry/field.h"

namespace fewfont {

/// A glyph of the style beside the content glyph of the same character.
struct FieldPair {
  Field style;
  Field content;
};

/// A content glyph in the model's square.
struct FramedContent {
  Field field;
  Transform to_pixels;  // from the samples' units
};

/// A content face brought to the size, height, slant, width and weight of some samples. Training
/// and generating both frame their glyphs through this.
class FittedFace {
 public:
  /// Borrows the face, which must have the character of every sample.
  FittedFace(const Face& face, std::span<const Glyph> samples, float slant);

  const Face& face() const { return *face_; }
  /// Sample units per unit of the face.
  float scale() const { return to_samples_.y_scale; }
  /// Where the face's baseline falls, in sample units.
  float baseline() const { return to_samples_.shift.y; }
  /// How far each edge is pushed out to reach the samples' weight, in sample units.
  float thickening() const { return thickening_; }

  /// The glyph in the samples' units, not yet thickened.
  Glyph glyph(char32_t character) const;

  /// A glyph too large for the square is squeezed into it; `to_pixels` says how.
  FramedContent framed(char32_t character) const;

  /// A glyph of the style in the frame of its content. Each is centred left to right on its ink.
  FieldPair paired(const Glyph& glyph) const;

 private:
  const Face* face_;
  Transform to_samples_;
  float thickening_ = 0;
};

}  // namespace fewfont
