#pragma once

#include <map>

#include "core/geometry/outline.h"
#include "platform/files.h"

namespace fewfont {

using Pair = std::pair<char32_t, char32_t>;

/// What a designer made of the letters, digits and common punctuation of ASCII.
struct Specimen {
  float units_per_em = 0;
  std::vector<Glyph> glyphs;      // inked, by rising character
  std::map<Pair, float> kerning;  // as HarfBuzz applies it; no zeros
};

/// The fonts that a file lists, one on each line.
std::vector<Path> listed_fonts(const Path& list);

/// Those of the listed fonts that have all the letters and are not monospaced.
std::vector<Specimen> read_specimens(const Path& list, bool with_kerning);

/// The share of the fonts with kerning that kern each pair.
std::map<Pair, float> kerning_shares(std::span<const Specimen> specimens);

/// The 200 pairs with the greatest shares.
std::vector<Pair> commonest_pairs(const std::map<Pair, float>& shares);

}  // namespace fewfont
