#pragma once

#include "library/search.h"
#include "pipeline/outliner.h"
#include "pipeline/rehearsal.h"
#include "pipeline/sample_bank.h"

namespace fewfont {

/// A content glyph with its strokes moved to where the style has them, not yet painted.
struct Sketch {
  char32_t character;
  Field field;
  Transform to_pixels;  // from the samples' units
  std::shared_ptr<const Model::Style> style;
  /// Set if samples were picked for this character: from 0 to 1, how much of it they show.
  std::optional<float> likeness_of_samples;
};

/// Redraws one content face in the style of some samples. Borrows the model, the face and `all`,
/// and is safe to share among threads.
class Imitator {
 public:
  /// The face must have some of the `telling` samples, which are a few of `all`. It is to draw
  /// characters of `script`.
  Imitator(const Model& model, const Candidate& content, std::span<const Glyph> telling,
           std::span<const Glyph> all, Script script);

  const Face& face() const { return fitted_.face(); }

  const Rehearsal& rehearsal() const { return rehearsal_; }

  /// The face must have the character.
  Sketch sketch(char32_t character) const;
  /// An inked, spaced glyph in the samples' units.
  Glyph paint(const Sketch& sketch) const;

 private:
  const Model& model_;
  std::vector<Glyph> samples_;
  FittedFace fitted_;
  Outliner outliner_;
  SampleBank bank_;
  std::shared_ptr<const Model::Style> style_;
  Rehearsal rehearsal_;
};

}  // namespace fewfont
