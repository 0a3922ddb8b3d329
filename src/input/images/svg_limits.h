#pragma once

#include <string_view>

namespace fewfont {

/// Refuses an SVG that is too large, nests too deeply or repeats too much to be drawn quickly.
void check_svg_limits(std::string_view bytes);

}  // namespace fewfont
