#pragma once

#include "output/tables/cff_font.h"

namespace fewfont {

/// Takes a CFF table apart. Charstrings, hints and subroutines stay the bytes that they were.
CffFont read_cff(std::string_view table);

/// The numbers under the key; none if it is not there.
std::vector<double> operands_of(const CffDictionary& dictionary, CffKey key);

}  // namespace fewfont
