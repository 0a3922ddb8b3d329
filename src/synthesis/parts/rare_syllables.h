#pragma once

#include "core/font/face.h"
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

/// Where a content face puts the jamo of syllables with a final, including those that it lacks.
JamoLayout content_layout(const Face& face);

/// A syllable that gives some of its parts.
struct CutSyllable {
  Jamo jamo;
  const Assembly& assembly;
};

/// The initial and vowel of one syllable over the final of another. `content` says how the places
/// of its parts differ from those of theirs.
Assembly recombined(const CutSyllable& top, const CutSyllable& last, const JamoLayout& content);

}  // namespace fewfont
