#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fewfont {

constexpr bool is_among(char32_t c, std::u32string_view characters) {
  return characters.find(c) != std::u32string_view::npos;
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
