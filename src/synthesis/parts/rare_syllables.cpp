#include "synthesis/parts/rare_syllables.h"

#include <bitset>

#include "core/text/charsets.h"
#include "synthesis/parts/separation.h"
#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

constexpr std::size_t kSyllables = 11172;
constexpr std::size_t kMostDonors = 3;
constexpr float kMostDonorMisfit = 0.3F;
constexpr float kMostDonorDamage = 4;

/// A vowel reaches far down beside a final ㄴ, so those syllables neither give nor take.
constexpr int kNieun = 4;
constexpr int kMieum = 16;

// The room that each takes, by its number of strokes.
constexpr std::string_view kInitialSizes = "0212543350204432335";
constexpr std::string_view kFinalSizes = "0123045245555556223131242436";
constexpr int kCostOfOtherVowel = 4;  // against those

std::size_t index_of(const Jamo& jamo) {
  return syllable_of(jamo) - syllable_of({});
}

bool has_usual_final(const Jamo& jamo) {
  return jamo[kFinal] != 0 && jamo[kFinal] != kNieun;
}

std::bitset<kSyllables> drawn_syllables() {
  std::bitset<kSyllables> drawn;
  std::bitset<kSyllables> tops;  // by the syllable without its final
  for (const char32_t c : charset("hangul-2350")) {
    const Jamo jamo = jamo_of(c);
    drawn.set(index_of(jamo));
    if (has_usual_final(jamo)) tops.set(index_of(jamo) - jamo[kFinal]);
  }
  for (std::size_t open = 0; open < kSyllables; open += kJamoCounts[kFinal]) {
    drawn.set(open).set(open + kNieun);
    if (!tops[open]) drawn.set(open + kMieum);
  }
  return drawn;
}

/// The common syllables by their final.
std::vector<std::u32string> by_final() {
  std::vector<std::u32string> lists(kJamoCounts[kFinal]);
  for (const char32_t c : charset("hangul-2350")) lists[jamo_of(c)[kFinal]] += c;
  return lists;
}

int difference(const Jamo& a, const Jamo& b) {
  const auto is_below = [](const Jamo& jamo) { return side_of_vowel(jamo[kVowel]) == kBelow; };
  return std::abs(kInitialSizes[a[kInitial]] - kInitialSizes[b[kInitial]]) +
         std::abs(kFinalSizes[a[kFinal]] - kFinalSizes[b[kFinal]]) +
         kCostOfOtherVowel *
             ((a[kVowel] != b[kVowel] ? 1 : 0) + (layout_of(a) != layout_of(b) ? 1 : 0) +
              (is_below(a) != is_below(b) ? 2 : 0));
}

std::u32string most_alike(std::u32string syllables, const Jamo& jamo) {
  const auto count = static_cast<std::ptrdiff_t>(std::min(kMostDonors, syllables.size()));
  std::ranges::partial_sort(syllables, syllables.begin() + count, {},
                            [&](char32_t c) { return std::pair(difference(jamo, jamo_of(c)), c); });
  return syllables.substr(0, count);
}

}  // namespace

bool is_recombined(char32_t syllable) {
  static const std::bitset<kSyllables> drawn = drawn_syllables();
  return !drawn[index_of(jamo_of(syllable))];
}

RareDonors donors_of(char32_t syllable) {
  const Jamo jamo = jamo_of(syllable);
  static const std::vector<std::u32string> finals = by_final();
  std::u32string tops;
  for (int last = 0; last < kJamoCounts[kFinal]; ++last) {
    const char32_t other = syllable - jamo[kFinal] + last;
    if (has_usual_final(jamo_of(other)) && !is_recombined(other)) tops += other;
  }
  return {most_alike(tops, jamo), most_alike(finals[jamo[kFinal]], jamo)};
}

bool can_donate(const Assembly& syllable) {
  const Part& last = syllable.parts[kFinal];
  const Part top = syllable.top();
  return area(last.outline) > 0 && area(top.outline) > 0 && last.damage <= kMostDonorDamage &&
         std::max(last.misfit, top.misfit) <= kMostDonorMisfit;
}

Assembly recombined(const Assembly& top, const Assembly& last) {
  // How far the final lies from the replaced one's place towards its own, and how far the top's
  // foot follows.
  constexpr float kOwnMiddle = 0.3F;
  constexpr float kOwnBottom = 0.9F;
  constexpr float kOwnTop = 0.4F;
  constexpr float kFollowing = 0.7F;
  constexpr float kStep = 0.005F;  // of the syllable's size

  Assembly result{.parts = {}, .advance = top.advance};
  Part& upper = result.parts[kFirstTwo] = top.top();
  Part& lower = result.parts[kFinal] = last.parts[kFinal];
  Box above = bounds(upper.outline);
  const Box replaced = bounds(top.parts[kFinal].outline);
  const Box own = bounds(lower.outline);
  const float size = above.top - replaced.bottom;
  const float shift = (1 - kOwnMiddle) * (replaced.centre().x - own.centre().x);
  const Box below = {own.left + shift, std::lerp(replaced.bottom, own.bottom, kOwnBottom),
                     own.right + shift, std::lerp(replaced.top, own.top, kOwnTop)};
  above.bottom += kFollowing * (below.top - replaced.top);
  upper.outline = fitted_to(upper.outline, above, kStep * size);
  lower.outline = fitted_to(lower.outline, below, kStep * size);
  squeeze_below(lower, upper, size);
  if (top.advance != last.advance)
    result.advance += std::max(below.right, above.right) - std::max(replaced.right, above.right);
  return result;
}

}  // namespace fewfont
