#pragma once

#include "dataset/fitted_face.h"
#include "spacing/spacing.h"
#include "tracing/manner.h"

namespace fewfont {

/// Turns the model's fields into glyphs that go with the samples. Safe to share among threads.
class Outliner {
 public:
  /// The face must have the character of every sample.
  Outliner(std::span<const Glyph> samples, const FittedFace& fitted);

  /// An inked, spaced glyph in the samples' units, which `to_pixels` takes to the field's.
  Glyph glyph(const Field& drawn, const Transform& to_pixels, const Glyph& content) const;

 private:
  Manner manner_;
  Spacing spacing_;
};

}  // namespace fewfont
