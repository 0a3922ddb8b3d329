#include "finishing/key_glyphs.h"

#include <algorithm>

namespace fewfont {
namespace {

constexpr std::size_t kMostSpreadInScript = 128;

bool is_basic(char32_t c) {
  return c < 0x80 || (c >= 0x386 && c < 0x460);  // ASCII, Greek and Cyrillic
}

}  // namespace

std::vector<Glyph> KeyGlyphs::alphabetic() const {
  std::vector<Glyph> glyphs;
  for (const std::vector<Glyph>* some : {&samples, &drawn}) {
    std::ranges::copy_if(*some, std::back_inserter(glyphs),
                         [](const Glyph& glyph) { return script_of(glyph.character) == kLatin; });
  }
  std::ranges::sort(glyphs, {}, &Glyph::character);
  return glyphs;
}

std::vector<Glyph> key_samples(std::span<const Glyph> samples) {
  PerScript<std::size_t> counts{};
  for (const Glyph& sample : samples) ++counts[script_of(sample.character)];
  PerScript<std::size_t> seen{};
  std::vector<Glyph> keys;
  for (const Glyph& sample : samples) {
    const Script script = script_of(sample.character);
    const bool is_in_spread = seen[script]++ % (1 + counts[script] / kMostSpreadInScript) == 0;
    if (is_in_spread || is_basic(sample.character)) keys.push_back(sample);
  }
  return keys;
}

std::u32string key_characters(std::span<const Glyph> samples, std::u32string_view characters) {
  const std::u32string given = characters_of(samples);
  // The word space goes by the samples' script.
  PerScript<bool> is_needed = {main_script(given) == kLatin};
  for (const char32_t c : characters) is_needed[script_of(c)] = true;
  // Syllables and ideographs are measured only for their stems, which either kind shows.
  if (std::ranges::any_of(given,
                          [](char32_t c) { return script_of(c) != kLatin && is_typical(c); }))
    is_needed[kHangul] = is_needed[kHan] = false;
  std::u32string keys;
  for (const Script script : kScripts) {
    if (is_needed[script]) keys += kKeyCharacters[script];
  }
  std::erase_if(keys, [&](char32_t c) { return std::ranges::binary_search(given, c); });
  return keys;
}

}  // namespace fewfont
