#pragma once

#include "input/read_samples.h"

namespace fewfont {

/// Reads pictures and SVGs that are each named for a character. Gives nothing if they turn out to
/// show templates, since photos get names such as 1.jpg.
std::optional<Samples> read_named_pictures(std::span<const Path> files);

}  // namespace fewfont
