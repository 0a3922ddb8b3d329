#pragma once

#include <mutex>

#include "core/font/drawn_glyph.h"
#include "synthesis/grafting/grafter.h"
#include "synthesis/library/fitted_face.h"

namespace fewfont {

/// Moves a traced outline into its advance, given the content's glyph. Any thread may call.
using Spacer = std::function<Glyph(Outline outline, const Glyph& content)>;
/// Spacing is a step of finishing, which the caller hands in: glyphs are spaced as they are drawn,
/// since some go on to serve as samples.
using SpacerFactory = Spacer (*)(std::span<const Glyph> samples, const FittedFace& content);

/// Turns the model's fields into glyphs that go with the samples. Safe to share among threads.
class Outliner {
 public:
  /// The face must have the character of every sample. The curves of the `donors`, which are
  /// borrowed, are grafted onto the glyphs.
  Outliner(std::span<const Glyph> samples, const FittedFace& fitted, SpacerFactory spacer_for,
           std::vector<const Glyph*> donors = {});

  /// Of the samples' stems.
  float slant() const { return regularity_.slant; }

  /// `to_pixels` takes the samples' units to the field's.
  DrawnGlyph glyph(const Field& drawn, const Transform& to_pixels, const Glyph& content) const;

 private:
  float pixel_;
  OutlineRegularity regularity_;
  Spacer spaced_;
  std::vector<const Glyph*> donors_;
  // Made when it is first needed, since most faces are only calibrated.
  mutable std::once_flag grafter_made_;
  mutable std::optional<Grafter> grafter_;
};

}  // namespace fewfont
