#pragma once

#include "synthesis/drawing/style_transfer.h"

namespace fewfont {

/// The content faces that one character is drawn from, the best first.
using Ensemble = std::vector<const StyleTransfer*>;

/// Each member moves its own glyph of the character. One of those is warped to where they have its
/// strokes on average, and painted. With many samples the first member draws alone, from the
/// samples most like the character.
DrawnGlyph draw_ensemble(const Ensemble& ensemble, char32_t character);

}  // namespace fewfont
