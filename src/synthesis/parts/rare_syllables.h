#pragma once

#include "synthesis/parts/own_syllables.h"

namespace fewfont {

/// False for the common 2,350, for those with no final or with ㄴ, and for the few more that it
/// takes to show every initial and vowel over a final.
bool is_recombined(char32_t syllable);

/// Syllables that are not recombined themselves, the most alike first.
struct RareDonors {
  std::u32string tops;    // with the same initial and vowel
  std::u32string finals;  // with the same final
};

RareDonors donors_of(char32_t syllable);

/// Whether it was cut cleanly between its vowel and its final.
bool can_donate(const Assembly& syllable);

/// The initial and vowel of one syllable over the final of another.
Assembly recombined(const Assembly& top, const Assembly& last);

}  // namespace fewfont
