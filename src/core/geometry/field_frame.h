#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// The smallest field that holds a scaled outline with `margin` pixels round it.
struct FieldFrame {
  Transform to_pixels;
  int width, height;

  FieldFrame(const Outline& outline, const Transform& scaling, float margin) {
    const Box box = bounds(transformed(outline, scaling));
    to_pixels = scaling.then(Transform::shifting({margin - box.left, margin - box.bottom}));
    width = static_cast<int>(box.width() + 2 * margin) + 1;
    height = static_cast<int>(box.height() + 2 * margin) + 1;
  }

  Field field(const Outline& outline, float reach) const {
    return distance_field(transformed(outline, to_pixels), width, height, reach);
  }
};

}  // namespace fewfont
