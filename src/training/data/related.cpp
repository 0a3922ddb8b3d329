#include "training/data/related.h"

#include <cmath>
#include <iterator>
#include <span>

#include "core/text/han_components.h"
#include "core/text/hangul.h"
#include "core/text/script.h"

namespace fewfont {
namespace {

constexpr float kMostTried = 100;

/// A jamo counts for half where it stands in another layout.
float jamo_shown(char32_t syllable, std::u32string_view samples) {
  const Jamo wanted = jamo_of(syllable);
  float sum = 0;
  for (const JamoPlace place : {kInitial, kVowel, kFinal}) {
    float best = 0;
    for (const char32_t sample : samples) {
      const Jamo shown = jamo_of(sample);
      if (is_hangul_syllable(sample) && shown[place] == wanted[place])
        best = std::max(best, layout_of(shown) == layout_of(wanted) ? 1 : 0.5F);
    }
    sum += best;
  }
  return sum;
}

float components_shown(char32_t character, std::span<const HanComponent> shown) {
  return std::ranges::count_if(components_of(character), [&](const HanComponent& wanted) {
    return std::ranges::any_of(shown, [&](const HanComponent& one) {
      return one.number == wanted.number && one.side == wanted.side;
    });
  });
}

}  // namespace

char32_t related_character(Random& random, std::u32string_view characters,
                           std::u32string_view samples) {
  std::vector<HanComponent> components;
  for (const char32_t sample : samples)
    std::ranges::copy(components_of(sample), std::back_inserter(components));
  std::u32string tried(std::lround(std::pow(kMostTried, random.between(0.4F, 1))), 0);
  for (char32_t& c : tried) c = random.pick(characters);
  return std::ranges::max(tried, {}, [&](char32_t c) {
    return is_hangul_syllable(c) ? jamo_shown(c, samples) : components_shown(c, components);
  });
}

}  // namespace fewfont
