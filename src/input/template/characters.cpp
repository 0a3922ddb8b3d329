#include "input/template/characters.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <functional>
#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/han_components.h"
#include "core/text/han_regions.h"
#include "core/text/hangul.h"
#include "core/text/script.h"
#include "core/text/unicode.h"
#include "input/template/layout.h"

namespace fewfont {
namespace {

struct Choice {
  std::string_view charset;  // the start of its name
  std::u32string_view characters;
};

constexpr std::u32string_view kLatinChoice = U"ABEHMORSadefghknrsty1248";

constexpr auto kChoices = std::to_array<Choice>({
    {"ascii", kLatinChoice},
    {"latin-core", kLatinChoice},
    {"latin-extended", U"AEHORSadeghnrst2ßçéęłőšə"},
    {"vietnamese", U"AHNORTVadeghinotuảâăãđơư"},
    {"symbols", U"&%€№±√←→★♥♪✓"},
    {"greek", U"ΑΘΣΩαβγδελμπ"},
    {"cyrillic", U"БДЖЯабвджлмя"},
    // Picked one by one to show the most jamo, each in the most layouts.
    {"hangul", U"한일걱생눔젭롯몄끌췽뵘퇀럇댐쓩푠캅뻗뚝웝"},
    // The commonest radicals, in everyday characters.
    {"gb2312", U"永国道家新然清把林草你吗说钱红想快好地的"},
    {"big5", U"永國道家新然清把林草你嗎說錢紅想快好地的"},
    // が and ぱ show the voicing marks.
    {"kana", U"あいかさすたなのはまもをがぱアカサシネホヨン"},
    {"jis-x-0208", U"あかすのはをがぱアサシヨ永国道家新然清気駅語好図"},
});

/// The plain kana that one page for Japanese has no room for.
constexpr std::size_t kUnchosenKana = 86;

/// What seeing a part is worth beyond the root of its count, and the share of all that which seeing
/// it once more is worth.
constexpr float kWorthOfAny = 10;
constexpr float kWorthOfRepeat = 0.4F;

/// Numbers for a syllable's jamo, alone and in their layout, or for a Han character's components.
std::vector<int> parts_of(char32_t character) {
  std::vector<int> parts;
  for (const HanComponent& component : components_of(character)) parts.push_back(component.number);
  if (is_hangul_syllable(character)) {
    const Jamo jamo = jamo_of(character);
    constexpr int kAnyLayout = 6;
    for (const JamoPlace place : {kInitial, kVowel, kFinal}) {
      for (const int layout : {layout_of(jamo), kAnyLayout})
        parts.push_back(-1 - ((jamo[place] * 3 + place) * (kAnyLayout + 1) + layout));
    }
  }
  return parts;
}

bool is_widely_used(char32_t han) {
  return std::ranges::count_if(kHanRegions,
                               [&](HanRegion region) { return is_listed(han, region); }) >= 3;
}

/// Continues `chosen` with characters of the set, to `count` of them. Letters and digits, which
/// have no parts, come in order and before the signs.
std::u32string continued(std::u32string chosen, const std::string& charset_name,
                         std::size_t count) {
  std::u32string left = charset(charset_name == "hangul" ? "hangul-2350" : charset_name);
  // Rare characters have many parts, but few people know how to write them.
  if (charset_name == "big5" || charset_name == "jis-x-0208")
    std::erase_if(left, std::not_fn(is_widely_used));
  if (charset_name == "jis-x-0208")
    chosen = continued(chosen, "kana",
                       std::min((chosen.size() + count) / 2, chosen.size() + kUnchosenKana));
  std::ranges::stable_partition(left, is_typical);
  std::map<int, float> worth;  // at first, how many characters have the part
  std::map<char32_t, std::vector<float*>> parts;
  for (const char32_t c : left) {
    for (const int part : parts_of(c)) parts[c].push_back(&++worth[part]);
  }
  // A rare part is seldom needed, but the model draws it worst.
  for (auto& [part, value] : worth) value = kWorthOfAny + std::sqrt(value);
  const auto take = [&](char32_t c) {
    for (float* part : parts[c]) *part *= kWorthOfRepeat;
    std::erase(left, c);
  };
  std::ranges::for_each(chosen, take);
  while (chosen.size() < count && !left.empty()) {
    chosen += std::ranges::max(left, {}, [&](char32_t c) {
      float sum = 0;
      for (const float* part : parts[c]) sum += *part;
      return sum;
    });
    take(chosen.back());
  }
  return chosen;
}

}  // namespace

std::vector<std::u32string> template_pages(std::span<const std::string> charsets,
                                           std::u32string_view text, std::size_t count) {
  std::u32string characters = distinct(template_characters(charsets).append(text));
  std::erase_if(characters, [](char32_t c) { return !has_ink(c); });
  if (characters.empty()) throw Error("the text has no character to write");
  if (count == 1) return {characters};
  const std::size_t room = std::max(count * sheet::kRoomyCells, characters.size());
  for (std::size_t left = charsets.size(); const std::string& name : charsets)
    characters =
        continued(characters, name, characters.size() + (room - characters.size()) / left--);
  const std::size_t on_each = (room + count - 1) / count;
  std::vector<std::u32string> pages;
  for (std::size_t first = 0; first < characters.size(); first += on_each)
    pages.push_back(distinct(characters.substr(first, on_each)));
  return pages;
}

std::vector<std::u32string> with_repeats(std::vector<std::u32string> pages, std::size_t times) {
  if (times == 1) return pages;
  std::vector<std::u32string> divided;
  for (const std::u32string& page : pages) {
    const std::size_t count = 1 + (page.size() - 1) / (sheet::kMostCells / times);
    divided.resize(divided.size() + count);
    const std::span parts = std::span(divided).last(count);
    for (std::size_t i = 0; i < page.size(); ++i)
      parts[i * count / page.size()].append(times, page[i]);
  }
  return divided;
}

std::u32string template_characters(std::span<const std::string> charsets) {
  std::u32string characters;
  for (const std::string& name : charsets) {
    const auto choice = std::ranges::find_if(
        kChoices, [&](const Choice& known) { return name.starts_with(known.charset); });
    if (choice == kChoices.end()) throw Error("there is no template for " + name);
    characters += choice->characters;
  }
  return characters;
}

}  // namespace fewfont
