#pragma once

#include <string>
#include <string_view>

#include "core/base/path.h"

namespace fewfont {

/// The same model at about half the size, with each matrix as I8 and a scale for each output. Those
/// are the integers that `pack` rounds the weights to in WebAssembly and on SSE2, so there the two
/// files draw exactly alike. `name` is for messages.
std::string with_int8_weights(const Path& name, std::string_view model_file);

}  // namespace fewfont
