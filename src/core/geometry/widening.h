#pragma once

#include "core/geometry/field.h"

namespace fewfont {

/// The ink made wider by that many pixels, or narrower, about its middle. The change goes between
/// the stems, which keep their width and their `slant`.
Field widened(const Field& field, float by, float slant);

}  // namespace fewfont
