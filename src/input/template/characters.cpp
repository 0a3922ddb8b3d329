#include "input/template/characters.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace fewfont {
namespace {

struct Choice {
  std::string_view charset;  // the start of its name
  std::u32string_view characters;
};

constexpr std::u32string_view kLatinChoice = U"ABEHMORSadefghknrsty1248";

constexpr auto kChoices = std::to_array<Choice>({
    {"ascii", kLatinChoice},
    {"latin", kLatinChoice},
    {"greek", U"ΑΘΣΩαβγδελμπ"},
    {"cyrillic", U"БДЖЯабвджлмя"},
    // Picked one by one to show the most jamo, each in the most layouts.
    {"hangul", U"한일걱생눔젭롯몄끌췽뵘퇀럇댐쓩푠캅뻗뚝웝"},
    {"gb2312", U"永国我道家新建然的是水心风你说好学这成们"},
});

}  // namespace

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
