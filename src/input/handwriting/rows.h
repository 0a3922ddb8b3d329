#pragma once

#include "input/handwriting/ink_groups.h"

namespace fewfont {

/// Groups of ink from left to right. Those that lie one above another are already joined.
using Row = std::vector<InkGroup>;

/// The rows of a level page, from the top. What is far too large to be writing is left out.
std::vector<Row> find_rows(std::vector<InkGroup> groups);

/// About the height of a capital or of a syllable.
float typical_size(std::span<const InkGroup> groups);

}  // namespace fewfont
