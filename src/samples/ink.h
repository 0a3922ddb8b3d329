#pragma once

#include "samples/picture.h"

namespace fewfont {

/// The outline of the one character in a picture, in pixels of its file; empty if there is no ink.
/// The ink may be dark on light, light on dark, or anything on transparency.
Outline trace_ink(const Picture& picture);

}  // namespace fewfont
