#pragma once

#include "input/notes/finds.h"
#include "input/notes/upright_page.h"

namespace fewfont {

/// The ink of a find, traced at the page's own resolution and given in the segmenter's pixels.
/// Where a neighbour's stroke crosses one of its own, that stays whole. It may be empty.
Outline cut_out(const UprightPage& page, const Finds& finds, std::size_t index);

}  // namespace fewfont
