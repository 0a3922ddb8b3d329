#pragma once

#include "training/evaluation/metrics.h"

namespace fewfont {

/// Whether generated sets keep their style. Two sets are as alike as the Tanimoto coefficient of
/// their glyphs at 64 by 64 pixels, over the characters that both have.
struct Consistency {
  float similarity = 0;     // to the true font
  float dissimilarity = 0;  // one minus the mean likeness to the fonts of other families
  float style_match = 0;    // the share of sets whose nearest true font is of their own family
};

Consistency consistency_of(std::span<const EvaluationCase> cases,
                           std::span<const ScoredGlyphs> scored_cases);

}  // namespace fewfont
