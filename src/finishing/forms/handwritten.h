#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Whether the samples look written by hand, and not designed as print is.
bool is_handwritten(std::span<const Glyph> samples, float units_per_em);

}  // namespace fewfont
