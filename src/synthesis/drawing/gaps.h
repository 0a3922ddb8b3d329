#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// Opens the slits between parallel strokes that are ink in a painted glyph. Thickening a content
/// glyph closes such gaps, but leaves them as valleys in its distance field. `growth` is how far
/// its edges were pushed out, in pixels.
void open_gaps(const Field& thickened, float growth, Field& painted);

/// Whether ink fills a counter that the content glyph had before it was thickened. Counting holes
/// would not tell, since strokes that fuse make new ones.
bool has_filled_counter(const Field& thickened, float growth, const Field& painted);

}  // namespace fewfont
