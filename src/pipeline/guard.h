#pragma once

#include "base/script.h"
#include "geometry/field.h"

namespace fewfont {

/// Where the painter has lost a stroke of the sketch, blends the painted field towards the sketch
/// until it is back. So too where it has broken or closed up a Latin glyph, if the samples are
/// `built_like_content`, as a stencil or an inline face is not.
void keep_strokes(Field& painted, const Field& sketch, Script script, bool built_like_content);

}  // namespace fewfont
