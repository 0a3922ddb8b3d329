#pragma once

#include "finishing/joining/connector.h"

namespace fewfont {

/// The letter with its stubs trimmed and its connectors drawn, as one outline without overlaps, in
/// its place.
Outline redrawn(const Outline& outline, const LetterStrokes& strokes,
                const std::array<Connector, 2>& connectors, float x_height);

}  // namespace fewfont
