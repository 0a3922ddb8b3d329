#pragma once

#include "core/base/progress.h"

namespace fewfont {

/// Draws a bar on standard error once work has taken half a second. Where that is not a terminal,
/// it prints a line every five seconds.
Progress progress_bar();

}  // namespace fewfont
