#pragma once

#include "synthesis/parts/cutting.h"

namespace fewfont {

/// Moves a part by a little, if that keeps it from running into another. Two that were both cut
/// from a neighbour may still touch. `size` is that of a glyph.
void separate(Part& moving, const Part& fixed, float size);

/// The same by lowering only its top, so that a print face keeps its lines.
void squeeze_below(Part& lower, const Part& upper, float size);

}  // namespace fewfont
