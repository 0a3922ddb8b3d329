#pragma once

#include "core/tracing/regularity.h"
#include "finishing/spacing/spacing.h"
#include "synthesis/library/fitted_face.h"

namespace fewfont {

/// Turns the model's fields into glyphs that go with the samples. Safe to share among threads.
class Outliner {
 public:
  /// The face must have the character of every sample.
  Outliner(std::span<const Glyph> samples, const FittedFace& fitted);

  /// An inked, spaced glyph in the samples' units, which `to_pixels` takes to the field's.
  Glyph glyph(const Field& drawn, const Transform& to_pixels, const Glyph& content) const;

 private:
  OutlineRegularity regularity_;
  Spacing spacing_;
};

}  // namespace fewfont
