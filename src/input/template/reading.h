#pragma once

#include "input/handwriting/writing.h"

namespace fewfont {

/// Reads a picture of a filled template; nothing if it shows none whose code can be read. The
/// notes name every box that gave no whole glyph.
std::optional<Reading> read_template(const Page& page, std::span<const Face> library);

/// Whether the picture has some of a template's markers.
bool resembles_template(const Page& page);

}  // namespace fewfont
