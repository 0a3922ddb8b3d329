#pragma once

#include "core/geometry/outline.h"
#include "platform/files.h"

namespace fewfont {

bool is_svg(std::string_view bytes);

/// The ink of an SVG, in its pixels; empty if it has none. Filled paths keep their curves. What
/// paths alone do not give, such as strokes, masks and overlaps, is traced from a large rendering.
Outline svg_outline(const Path& name, std::string_view bytes);

}  // namespace fewfont
