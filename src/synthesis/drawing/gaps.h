#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// Opens the slits between parallel strokes that are ink in a painted glyph. Thickening a content
/// glyph closes such gaps, but leaves them as valleys in its distance field. `growth` is how far
/// its edges were pushed out, in pixels.
void open_gaps(const Field& thickened, float growth, Field& painted);

}  // namespace fewfont
