#pragma once

#include <map>
#include <vector>

#include "output/tables/bytes.h"

namespace fewfont {

/// The glyph of each character.
using CharacterMap = std::map<char32_t, int>;

struct CmapSubtable {
  int platform = 0;
  int encoding = 0;
  std::string bytes;
};

/// A cmap table with the Unicode subtables for `map`, and `others` as they are.
Bytes cmap_table(const CharacterMap& map, std::vector<CmapSubtable> others = {});

}  // namespace fewfont
