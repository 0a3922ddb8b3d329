#pragma once

#include "synthesis/drawing/style_transfer.h"

namespace fewfont {

/// Those who draw one character together, the best first.
using Ensemble = std::vector<const StyleTransfer*>;

struct EnsembleResult {
  Glyph glyph;
  float certainty = 0;
};

/// Each of the cast sketches the character. One sketch is brought to where they have its strokes on
/// average, and painted. With many samples the first draws alone, from those most like the
/// character.
EnsembleResult draw_ensemble(const Ensemble& ensemble, char32_t character);

}  // namespace fewfont
