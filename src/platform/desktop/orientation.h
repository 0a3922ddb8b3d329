#pragma once

#include <string_view>

#include "core/geometry/field.h"

namespace fewfont {

/// The pixels of a JPEG, PNG or WebP file, turned and mirrored as its Exif block says. The decoders
/// of TIFF and HEIC do that themselves.
Field upright(Field stored, std::string_view file);

}  // namespace fewfont
