#pragma once

#include <string_view>

#include "core/geometry/field.h"

namespace fewfont {

/// That of a JPEG, PNG or WebP file; 1 if it states none.
int exif_orientation(std::string_view file);

/// Turned and mirrored as the orientation says.
Field upright(Field stored, int orientation);

}  // namespace fewfont
