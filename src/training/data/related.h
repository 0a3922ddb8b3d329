#pragma once

#include <string_view>

#include "core/base/random.h"

namespace fewfont {

/// One of the syllables or ideographs, picked so that the samples often show its jamo or its
/// components, as those that are retrieved from many samples do.
char32_t related_character(Random& random, std::u32string_view characters,
                           std::u32string_view samples);

}  // namespace fewfont
