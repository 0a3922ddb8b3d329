#pragma once

#include <string>

#include "core/geometry/outline.h"

namespace fewfont {

/// The `d` of an SVG path, in whole units and with y turned downwards.
std::string svg_path(const Outline& outline);

}  // namespace fewfont
