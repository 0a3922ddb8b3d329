#pragma once

#include "core/font/face.h"

namespace fewfont {

/// Every face with fewer characters, so that they pack into `bytes`. The characters by which faces
/// are compared always stay, and validation and test faces keep little else.
std::vector<Face> within_budget(std::span<const Face> faces, std::size_t bytes);

}  // namespace fewfont
