#pragma once

#include "synthesis/parts/jamo_bank.h"

namespace fewfont {

/// A syllable as its parts. The initial and the vowel are either two of them or `kFirstTwo`.
struct Assembly {
  CutGlyph parts;
  float advance = 0;
  /// The highest among the parts that were chosen from the bank.
  float cost = 0;

  /// The initial and the vowel.
  Part top() const;
};

using Choices = std::vector<JamoBank::Choice>;

/// Empty unless the samples alone show where each jamo of the syllable goes, and have a copy of it.
Choices own_copies(const JamoBank& bank, char32_t syllable);

/// From the syllable's `own_copies`, which must not be empty.
Assembly assembled(const JamoBank& bank, char32_t syllable, const Choices& copies);

/// Puts the samples' own jamo in the places of a drawn syllable's, where they suit. `correction`
/// leads from the drawn places to the font's. Returns whether any did.
bool take_own_jamo(const JamoBank& bank, const JamoLayout& correction, char32_t syllable,
                   Assembly& drawn);

}  // namespace fewfont
