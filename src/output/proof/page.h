#pragma once

#include "core/font/draft_font.h"

namespace fewfont {

/// In the proportions of A4.
inline constexpr int kPageWidth = 1000;
inline constexpr int kPageHeight = 1414;

/// The drawn characters that most need a sample, the neediest first, and mostly letters. Accented
/// letters follow from their parts, and are left out.
std::u32string least_certain(const DraftFont& font, std::size_t count);

/// As SVG: running text at several sizes, the least certain glyphs, and as many of all the glyphs
/// as there is room for. The samples are in colour throughout.
std::string proof_page(const DraftFont& font);

}  // namespace fewfont
