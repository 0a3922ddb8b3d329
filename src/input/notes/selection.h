#pragma once

#include "input/notes/evidence.h"

namespace fewfont {

/// Those that are clean enough to be samples, by rising character and the better copies of each
/// first. A few right letters are worth more than many with one wrong, so what is doubtful is left
/// out.
std::vector<Cutout> selected(std::vector<Cutout> cutouts, std::span<const Find> finds);

}  // namespace fewfont
