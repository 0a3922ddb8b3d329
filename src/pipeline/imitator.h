#pragma once

#include "inference/model.h"
#include "library/search.h"
#include "pipeline/outliner.h"

namespace fewfont {

/// Redraws one content face in the style of some samples. Borrows the model and the face, and is
/// safe to share among threads.
class Imitator {
 public:
  /// The face must have some of the samples' characters.
  Imitator(const Model& model, const Candidate& content, std::span<const Glyph> samples);

  const Face& face() const { return fitted_.face(); }

  /// How well each sample is predicted from the others, as an intersection over union.
  float rehearsal_score() const { return rehearsal_score_; }

  /// Inked, spaced glyphs in the samples' units. The face must have the characters.
  std::vector<Glyph> draw(std::u32string_view characters) const;

 private:
  void rehearse(std::span<const FieldPair> pairs,
                std::span<const std::shared_ptr<const Model::Evidence>> evidence);

  const Model* model_;
  std::vector<Glyph> samples_;
  FittedFace fitted_;
  Outliner outliner_;
  std::shared_ptr<const Model::Style> style_;
  float rehearsal_score_ = 0;
  float thickening_ = 0;  // pixels, that the rehearsal found lacking on each side of a stroke
};

}  // namespace fewfont
