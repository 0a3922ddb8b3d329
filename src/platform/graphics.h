#pragma once

#include <string>

#include "core/geometry/field.h"
#include "core/geometry/graphic.h"

namespace fewfont {

// The same graphic gives the same bytes. `scale` takes its units to the file's.

/// The pages' size is in the graphics' units. The file's units are points.
std::string to_pdf(std::span<const Graphic> pages, Point size, float scale);

/// A PNG of the graphic over a grey picture. The file's units are that picture's pixels. Not in
/// WebAssembly.
std::string to_png(const Graphic& graphic, const Field& lightness, float scale);

}  // namespace fewfont
