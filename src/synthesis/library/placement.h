#pragma once

#include "core/font/face.h"

namespace fewfont {

/// Brings glyphs from pictures, which share a scale but no baseline, into an em of the given size.
/// Each one's bottom is predicted from its character, its height and the others' heights, by how
/// those go together in the library's nearest faces: a tall g hangs lower, a tall H does not.
/// `anchors` are some of the glyphs, known to the library. One that it lacks stands on the
/// baseline.
void place_on_baseline(std::span<Glyph> glyphs, std::span<const Glyph> anchors,
                       std::span<const Face> library, float units_per_em);

}  // namespace fewfont
