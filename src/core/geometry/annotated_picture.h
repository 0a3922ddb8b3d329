#pragma once

#include "core/geometry/field.h"
#include "core/geometry/graphic.h"

namespace fewfont {

struct AnnotatedPicture {
  Field lightness;
  Graphic annotations = {};
  float scale = 1;  // pixels for each unit of the annotations
};

}  // namespace fewfont
