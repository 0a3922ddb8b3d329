#include "core/text/glyph_names.h"

#include <format>
#include <map>
#include <ranges>

#include "core/text/script.h"

namespace fewfont {

std::string glyph_name(char32_t character) {
  constexpr std::string_view kSignsAndDigits =
      "space exclam quotedbl numbersign dollar percent ampersand quotesingle parenleft parenright "
      "asterisk plus comma hyphen period slash zero one two three four five six seven eight nine "
      "colon semicolon less equal greater question at bracketleft backslash bracketright "
      "asciicircum underscore grave braceleft bar braceright asciitilde";
  const std::uint32_t code = character;
  if (code > 0xFFFF) return std::format("u{:X}", code);
  if (code < ' ' || code > '~') return std::format("uni{:04X}", code);
  if (code > '9' && is_ascii_alphanumeric(code)) return {static_cast<char>(code)};
  auto names = std::views::split(kSignsAndDigits, ' ');
  const auto name =
      *std::ranges::next(names.begin(), code - ' ' - (code > 'Z' ? 26 : 0) - (code > 'z' ? 26 : 0));
  return {name.begin(), name.end()};
}

char32_t ascii_character_named(const std::string& name) {
  static const std::map<std::string, char32_t> characters = [] {
    std::map<std::string, char32_t> by_name;
    for (char32_t c = ' '; c <= '~'; ++c) by_name[glyph_name(c)] = c;
    return by_name;
  }();
  const auto found = characters.find(name);
  return found == characters.end() ? 0 : found->second;
}

}  // namespace fewfont
