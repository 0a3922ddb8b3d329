#pragma once

#include "platform/desktop/pix.h"

namespace fewfont {

/// In grey and, which is several times faster, at a part of its size if that keeps `longest_side`.
StoredImage decode_jpeg(std::string_view bytes, int longest_side);

}  // namespace fewfont
