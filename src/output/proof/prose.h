#pragma once

#include "core/font/draft_font.h"

namespace fewfont {

/// Running text that the font can set, in each of its scripts. A font with too few characters for
/// any gets words made of them. Never empty.
std::vector<std::u32string> words_for(const DraftFont& font);

}  // namespace fewfont
