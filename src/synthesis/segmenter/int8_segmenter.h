#pragma once

#include <memory>

#include "core/base/path.h"
#include "core/writing/segmenter.h"

namespace fewfont {

/// `load` gives the bytes of its model file when they are first needed, and is called again if it
/// throws. `name` is for messages.
std::unique_ptr<Segmenter> int8_segmenter(Path name, std::function<std::string()> load);

}  // namespace fewfont
