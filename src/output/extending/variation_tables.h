#pragma once

#include "output/tables/sfnt.h"

namespace fewfont {

/// Gives a variable font of `count` glyphs so many more, whose outlines and advances do not vary.
void append_invariant_glyphs(FontTables& tables, int count, int added);

}  // namespace fewfont
