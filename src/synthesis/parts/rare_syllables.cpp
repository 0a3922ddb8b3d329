#include "synthesis/parts/rare_syllables.h"

#include <bitset>
#include <numeric>

#include "core/base/spread.h"
#include "core/text/charsets.h"
#include "platform/threads.h"
#include "synthesis/parts/jamo_template.h"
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

/// Where the parts stand in the donors: the top, the final that it had, and its new one.
struct DonorBoxes {
  Box top, replaced, own;
};

/// Where the top is to end, and the final to stand.
struct Places {
  float foot;
  Box below;
};

/// By the donors alone.
Places places_between(const DonorBoxes& donors) {
  // How far the final lies from the replaced one's place towards its own, and how far the top's
  // foot follows.
  constexpr float kOwnMiddle = 0.3F;
  constexpr float kOwnBottom = 0.9F;
  constexpr float kOwnTop = 0.4F;
  constexpr float kFollowing = 0.7F;
  const auto& [top, replaced, own] = donors;
  const float shift = (1 - kOwnMiddle) * (replaced.centre().x - own.centre().x);
  const Box below = {own.left + shift, std::lerp(replaced.bottom, own.bottom, kOwnBottom),
                     own.right + shift, std::lerp(replaced.top, own.top, kOwnTop)};
  return {top.bottom + kFollowing * (below.top - replaced.top), below};
}

/// The donors' boxes, each changed as the content face changes it between that donor and the new
/// syllable. Nothing if the face has shown no layout.
std::optional<Places> places_as_in(const JamoLayout& content, const Jamo& top, const Jamo& last,
                                   const DonorBoxes& donors) {
  const PartBoxes of_top = content.predict(top);
  const PartBoxes wanted = content.predict({top[kInitial], top[kVowel], last[kFinal]});
  const float height = of_top[kFirstTwo].top - of_top[kFinal].bottom;
  if (!(height > 0)) return std::nullopt;
  const float scale = (donors.top.top - donors.replaced.bottom) / height;
  const Box replaced = shifted(donors.replaced, of_top[kFinal], wanted[kFinal], scale);
  const Box own = shifted(donors.own, content.predict(last)[kFinal], wanted[kFinal], scale);
  return Places{shifted(donors.top, of_top[kFirstTwo], wanted[kFirstTwo], scale).bottom,
                shifted(replaced, replaced, own, 0.5F)};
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

JamoLayout content_layout(const Face& face) {
  constexpr std::size_t kMostMeasured = 400;
  constexpr float kNoise = 0.006F;  // of the em
  std::u32string syllables = face.characters();
  std::erase_if(syllables,
                [](char32_t c) { return !is_hangul_syllable(c) || !has_usual_final(jamo_of(c)); });
  const std::vector<std::size_t> measured = spread(syllables.size(), kMostMeasured);
  std::vector<JamoLayout::Example> examples(measured.size());
  parallel_for(measured.size(), [&](std::size_t i) {
    const char32_t c = syllables[measured[i]];
    const Assembly parts{cut(face.glyph(c).outline, syllable_template(c), true)};
    if (can_donate(parts)) examples[i] = {jamo_of(c), boxes_of(parts.parts)};
  });
  return {examples, kNoise * face.info().units_per_em};
}

Assembly recombined(const CutSyllable& top, const CutSyllable& last, const JamoLayout& content) {
  constexpr float kStep = 0.005F;  // of the syllable's size

  Assembly result{.parts = {}, .advance = top.assembly.advance};
  Part& upper = result.parts[kFirstTwo] = top.assembly.top();
  Part& lower = result.parts[kFinal] = last.assembly.parts[kFinal];
  const DonorBoxes donors{bounds(upper.outline), bounds(top.assembly.parts[kFinal].outline),
                          bounds(lower.outline)};
  const float size = donors.top.top - donors.replaced.bottom;
  Places places = places_between(donors);
  if (const std::optional<Places> other = places_as_in(content, top.jamo, last.jamo, donors)) {
    // The two guesses err in different ways, so their mean beats both.
    places = {std::midpoint(places.foot, other->foot),
              shifted(places.below, places.below, other->below, 0.5F)};
  }
  Box above = donors.top;
  above.bottom = places.foot;
  upper.outline = fitted_to(upper.outline, above, kStep * size);
  lower.outline = fitted_to(lower.outline, places.below, kStep * size);
  squeeze_below(lower, upper, size);
  if (top.assembly.advance != last.assembly.advance)
    result.advance +=
        std::max(places.below.right, above.right) - std::max(donors.replaced.right, above.right);
  return result;
}

}  // namespace fewfont
