#pragma once

#include "pictures/picture.h"

namespace fewfont {

/// Positive where a picture of one character has ink, which may be dark on light or light on dark.
/// Has no pixels if there is no ink.
Field ink_of(Field lightness);

/// The outline of that ink, in pixels of the picture's file.
Outline trace_ink(const Picture& picture);

}  // namespace fewfont
