#include "synthesis/parts/rare_syllables.h"

#include <bitset>
#include <numeric>

#include "core/text/charsets.h"
#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

constexpr std::size_t kSyllables = 11172;
constexpr std::size_t kMostDonors = 3;
constexpr float kMostDonorMisfit = 0.3F;
constexpr float kMostDonorDamage = 4;

/// A vowel reaches far down beside a final ㄴ, so those syllables neither give nor take.
constexpr int kNieun = 4;
constexpr int kInitialMieum = 6;
constexpr int kFinalMieum = 16;

// The room that each takes, by its number of strokes.
constexpr std::string_view kInitialSizes = "0212543350204432335";
constexpr std::string_view kFinalSizes = "0123045245555556223131242436";

std::size_t index_of(const Jamo& jamo) {
  return syllable_of(jamo) - syllable_of({});
}

std::bitset<kSyllables> drawn_syllables() {
  std::bitset<kSyllables> drawn;
  for (const char32_t c : charset("hangul-2350")) drawn.set(index_of(jamo_of(c)));
  // Adds `usual` unless it has some other jamo in that place.
  const auto complete = [&](Jamo jamo, JamoPlace place) {
    const std::size_t usual = index_of(jamo);
    for (jamo[place] = 0; jamo[place] < kJamoCounts[place]; ++jamo[place]) {
      if (jamo[kFinal] != 0 && jamo[kFinal] != kNieun && drawn[index_of(jamo)]) return;
    }
    drawn.set(usual);
  };
  for (int vowel = 0; vowel < kJamoCounts[kVowel]; ++vowel) {
    for (int last = 1; last < kJamoCounts[kFinal]; ++last)
      complete({kInitialMieum, vowel, last}, kInitial);
    for (int initial = 0; initial < kJamoCounts[kInitial]; ++initial) {
      complete({initial, vowel, kFinalMieum}, kFinal);
      drawn.set(index_of({initial, vowel, 0}));
      drawn.set(index_of({initial, vowel, kNieun}));
    }
  }
  return drawn;
}

/// Those that differ from the syllable in that place alone.
std::u32string neighbours(const Jamo& jamo, JamoPlace place, std::string_view sizes) {
  std::u32string found;
  Jamo other = jamo;
  for (other[place] = 0; other[place] < kJamoCounts[place]; ++other[place]) {
    if (other[kFinal] != 0 && other[kFinal] != kNieun && !is_recombined(syllable_of(other)))
      found += syllable_of(other);
  }
  std::ranges::stable_sort(found, {}, [&](char32_t c) {
    return std::abs(sizes[jamo_of(c)[place]] - sizes[jamo[place]]);
  });
  return found.substr(0, kMostDonors);
}

}  // namespace

bool is_recombined(char32_t syllable) {
  static const std::bitset<kSyllables> drawn = drawn_syllables();
  return !drawn[index_of(jamo_of(syllable))];
}

RareDonors donors_of(char32_t syllable) {
  const Jamo jamo = jamo_of(syllable);
  return {neighbours(jamo, kFinal, kFinalSizes), neighbours(jamo, kInitial, kInitialSizes)};
}

bool can_donate(const Assembly& syllable) {
  const Part& last = syllable.parts[kFinal];
  const Part top = syllable.top();
  return area(last.outline) > 0 && area(top.outline) > 0 && last.damage <= kMostDonorDamage &&
         std::max(last.misfit, top.misfit) <= kMostDonorMisfit;
}

Assembly recombined(const Assembly& top, const Assembly& last) {
  constexpr float kStep = 0.01F;  // of the final's width
  Assembly result{.parts = {}, .advance = top.advance};
  result.parts[kFirstTwo] = top.top();
  const Box above = bounds(result.parts[kFirstTwo].outline);
  const Box usual_above = bounds(last.top().outline);
  Box box = bounds(last.parts[kFinal].outline);
  // In a hand, a wider initial pushes the vowel, and the final with it, to the right.
  const float shift =
      (above.right + above.centre().x - usual_above.right - usual_above.centre().x) / 2;
  const float rise = above.bottom - usual_above.bottom;
  const Box replaced = bounds(top.parts[kFinal].outline);
  box = {box.left + shift, std::midpoint(box.bottom, std::min(replaced.bottom, box.bottom + rise)),
         box.right + shift, std::midpoint(replaced.top, box.top + rise)};
  result.parts[kFinal] = last.parts[kFinal];
  result.parts[kFinal].outline = fitted_to(last.parts[kFinal].outline, box, kStep * box.width());
  if (top.advance != last.advance)
    result.advance += std::max(box.right, above.right) - std::max(replaced.right, above.right);
  separate_jamo(result, above.top - box.bottom);
  return result;
}

}  // namespace fewfont
