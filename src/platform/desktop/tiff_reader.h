#pragma once

#include <functional>

#include "platform/desktop/pix.h"

namespace fewfont {

/// Gives each page to `use` in turn, so that only one is held at its full size.
void decode_tiff(std::string_view bytes, const std::function<void(StoredImage)>& use);

}  // namespace fewfont
