#pragma once

#include "synthesis/parts/own_syllables.h"

namespace fewfont {

/// False for the common 2,350, and for the few more that it takes to show every initial with every
/// vowel and every vowel with every final.
bool is_recombined(char32_t syllable);

/// Syllables that are not recombined themselves, the most alike first.
struct RareDonors {
  std::u32string tops;    // with the same initial and vowel
  std::u32string finals;  // with the same vowel and final
};

RareDonors donors_of(char32_t syllable);

/// Whether it was cut cleanly between its vowel and its final.
bool can_donate(const Assembly& syllable);

/// The initial and vowel of one syllable over the final of another.
Assembly recombined(const Assembly& top, const Assembly& last);

}  // namespace fewfont
