#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// Takes out thin, nearly level or upright lines that run for `length` pixels, which must be more
/// than any stroke does. The strokes that cross them stay whole. Returns how many stretches of line
/// there were.
int remove_ruling(Field& darkness, int length);

/// Takes out the level lines that run from one side of a box's inside to the other.
void remove_guides(Field& darkness);

}  // namespace fewfont
