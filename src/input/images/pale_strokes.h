#pragma once

#include "input/images/pen.h"

namespace fewfont {

/// A ballpoint skips, and a quick crossbar is lighter than its stems. This adds to `ink`, a field
/// that is positive on ink, each pale line in `darkness` that runs from ink to ink and stops there.
void join_pale_strokes(Field& ink, const Field& darkness, const Pen& pen);

}  // namespace fewfont
