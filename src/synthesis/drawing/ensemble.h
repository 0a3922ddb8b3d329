#pragma once

#include "synthesis/drawing/style_transfer.h"

namespace fewfont {

/// The content faces that one character is drawn from, the best first.
using Ensemble = std::vector<const StyleTransfer*>;

/// Each member moves its own glyph of the character. One of those is warped to where they have its
/// strokes on average, and painted. With many samples the first member draws a syllable or an
/// ideograph alone, from the samples most like it. If the result is faulty, each member tries
/// alone.
DrawnGlyph draw_ensemble(const Ensemble& ensemble, char32_t character);

}  // namespace fewfont
