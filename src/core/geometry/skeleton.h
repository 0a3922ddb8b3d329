#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// 1 on the ink pixels that touch the background, 0 elsewhere.
Field edge(const Field& field);

/// 1 on the ridge of a distance field, 0 elsewhere: lines one pixel wide with the pieces and holes
/// of the ink. The field's reach must be at least half the widest stroke.
Field skeleton(const Field& field);

}  // namespace fewfont
