#pragma once

#include "library/search.h"
#include "pipeline/outliner.h"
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

  /// How well each sample is predicted from the others, as an intersection over union.
  float rehearsal_score() const { return rehearsal_score_; }
  /// By how many pieces and holes those predictions are off, on average.
  float rehearsal_faults() const { return rehearsal_faults_; }

  /// The face must have the character.
  Sketch sketch(char32_t character) const;
  /// An inked, spaced glyph in the samples' units.
  Glyph paint(const Sketch& sketch) const;

 private:
  void rehearse(std::span<const FieldPair> pairs,
                std::span<const std::shared_ptr<const Model::Evidence>> evidence);

  const Model& model_;
  std::vector<Glyph> samples_;
  FittedFace fitted_;
  Outliner outliner_;
  SampleBank bank_;
  float freedom_;
  std::shared_ptr<const Model::Style> style_;
  float rehearsal_score_ = 0;
  float rehearsal_faults_ = 0;
  float thickening_ = 0;  // pixels, that the rehearsal found lacking on each side of a stroke
  bool built_like_content_ = true;
};

}  // namespace fewfont
