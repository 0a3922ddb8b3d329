#pragma once

#include "core/font/draft_font.h"
#include "core/font/samples.h"

namespace fewfont {

/// Adds those of the ligatures whose letters the font has, and the substitution for them, which
/// acts before all others. Each stands as low as its letters do, and has the bearings of the outer
/// ones.
void add_ligatures(DraftFont& font, std::vector<WrittenLigature> ligatures);

}  // namespace fewfont
