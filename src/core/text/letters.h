#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fewfont {

constexpr bool is_among(char32_t c, std::u32string_view characters) {
  return characters.contains(c);
}

constexpr bool is_cyrillic(char32_t c) {
  return c >= 0x400 && c < 0x530;
}

/// Currency, letterlike and mathematical signs, arrows and shapes, beyond those of Latin Core.
constexpr bool is_symbol(char32_t c) {
  return c >= 0x20A0 && c < 0x2C00 && !is_among(c, U"€™−");
}

/// Shapes, dingbats and circled numbers, which keep their proportions in any style.
constexpr bool is_pictograph(char32_t c) {
  return (c >= 0x2460 && c < 0x2500) || (c >= 0x25A0 && c < 0x27C0);
}

enum class Kind : std::uint8_t { kCapital, kSmall, kDigit, kSquare, kSign };

/// `kSquare` is for Hangul and Han.
Kind kind_of(char32_t character);

/// Unicode's canonical combining class, which says where a mark goes; 0 for other characters.
int combining_class(char32_t character);

/// The letter and then its combining marks (NFD); the character alone if it has no parts.
std::u32string decomposed(char32_t character);

/// With the bare letter of each accented one, which it is made of and kerned by, at the end.
std::u32string with_bare_letters(std::u32string_view characters);

/// Whether it is a letter of a cursive script, as Arabic is.
bool joins_neighbours(char32_t character);

}  // namespace fewfont
