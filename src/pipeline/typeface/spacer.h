#pragma once

#include "synthesis/drawing/outliner.h"

namespace fewfont {

/// Spaces drawn glyphs as loosely as the samples are. The face must have the samples' characters.
Spacer spacer_for(std::span<const Glyph> samples, const FittedFace& content);

}  // namespace fewfont
