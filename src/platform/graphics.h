#pragma once

#include <string>

#include "core/geometry/field.h"
#include "core/geometry/graphic.h"

namespace fewfont {

// The same graphic gives the same bytes. `scale` takes its units to the file's.

/// A PDF of one page, whose size is in the graphic's units. The file's units are points.
std::string to_pdf(const Graphic& graphic, Point size, float scale);

/// A PNG of the graphic over a grey picture. The file's units are that picture's pixels. Not in
/// WebAssembly.
std::string to_png(const Graphic& graphic, const Field& lightness, float scale);

}  // namespace fewfont
