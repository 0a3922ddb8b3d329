#pragma once

#include "pipeline/imitator.h"

namespace fewfont {

/// Those who draw one character together, the best first.
using Cast = std::vector<const Imitator*>;

struct Performance {
  Glyph glyph;
  float certainty = 0;
};

/// Each of the cast sketches the character. One sketch is brought to where they have its strokes on
/// average, and painted. With many samples the first draws alone, from those most like the
/// character.
Performance perform(const Cast& cast, char32_t character);

}  // namespace fewfont
