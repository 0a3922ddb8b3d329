#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewfont {

constexpr bool is_scalar_value(unsigned long c) {
  return c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
}

/// The character of a surrogate pair, if the two units are one.
constexpr std::optional<char32_t> from_surrogates(char32_t high, char32_t low) {
  if (high >> 10U != 0xD800 >> 10U || low >> 10U != 0xDC00 >> 10U) return std::nullopt;
  return 0x10000 + ((high & 0x3FFU) << 10U) + (low & 0x3FFU);
}

/// The characters of UTF-8 text, composed (NFC). Throws an Error if it is not UTF-8.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view text);

std::string from_utf16_big_endian(std::string_view bytes);
std::u16string to_utf16(std::string_view text);

/// The characters of a text file: UTF-8, or UTF-16 or UTF-32 with a byte-order mark.
std::u32string from_text_file(std::string_view bytes);
/// Whether it is in one of those encodings.
bool is_text_file(std::string_view bytes);
/// Its lines in UTF-8, whether they end in LF, CR LF or CR. A file in an 8-bit encoding keeps its
/// bytes, so that what it says in ASCII can be read.
std::vector<std::string> lines_of_text_file(std::string_view bytes);

/// False for spaces, controls, joiners and variation selectors.
bool has_ink(char32_t character);
/// A capital or a small letter.
bool is_letter(char32_t character);
char32_t to_capital(char32_t character);
char32_t to_small(char32_t character);
/// An accent or other mark that takes no room of its own.
bool is_combining(char32_t character);

/// For messages: 'A' (U+0041).
std::string describe_character(char32_t character);
inline constexpr std::size_t kMostDescribed = 8;
/// The first few like that, and how many more there are.
std::string describe_characters(std::u32string_view characters);

}  // namespace fewfont
