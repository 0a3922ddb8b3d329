#pragma once

#include "core/font/draft_font.h"

namespace fewfont {

/// The font's substitutions in Adobe's feature file syntax. Compilers derive kerning and mark
/// positioning from a UFO's groups and anchors.
std::string feature_file(const DraftFont& font);

}  // namespace fewfont
