#pragma once

#include "core/geometry/outline.h"

namespace fewfont {

/// Without the holes that lie within strokes, and what those hold but for its counters.
Outline filled(const Outline& outline, int counters);

/// What `filled` adds: the paper within the strokes, as ink.
Outline hollows(const Outline& outline, int counters);

}  // namespace fewfont
