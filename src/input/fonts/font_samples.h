#pragma once

#include "core/font/samples.h"

namespace fewfont {

/// The inked glyphs of a font file or a UFO.
Samples read_font_samples(const Path& file);

}  // namespace fewfont
