#pragma once

#include <span>

#include "core/geometry/field.h"

namespace fewfont {

/// What most of the writing was done with.
struct Pen {
  float darkness = 0;  // 0 if nothing is written
  float width = 0;     // pixels
};

Pen measure_pen(std::span<const Field> darkness);

}  // namespace fewfont
