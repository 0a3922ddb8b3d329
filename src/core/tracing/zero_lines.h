#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// The lines where the field is zero, by marching squares, with the ink on their right. Ink that
/// reaches the border is closed along it.
std::vector<Polygon> zero_lines(const Field& field);

}  // namespace fewfont
