#pragma once

#include "platform/files.h"

namespace fewfont {

/// Refuses an SVG that is too large, nests too deeply or repeats too much to be drawn quickly.
void check_svg_limits(const Path& name, std::string_view bytes);

}  // namespace fewfont
