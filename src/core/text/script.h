#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace fewfont {

/// Characters that share a size and a baseline. `kLatin` stands for every alphabet, with its
/// digits and signs.
enum Script : std::uint8_t { kLatin, kHangul, kHan };
inline constexpr std::array kScripts = {kLatin, kHangul, kHan};

template <class T>
using PerScript = std::array<T, kScripts.size()>;

inline constexpr PerScript<std::string_view> kScriptNames = {"latin", "hangul", "han"};

constexpr bool is_hangul_syllable(char32_t c) {
  return c >= 0xAC00 && c <= 0xD7A3;
}

constexpr bool is_ideograph(char32_t c) {
  return (c >= 0x3400 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) ||
         (c >= 0x20000 && c <= 0x323AF);
}

constexpr bool is_kana(char32_t c) {
  return (c >= U'ぁ' && c <= U'ゖ') || (c >= U'ァ' && c <= U'ヺ');
}

/// Of full size, and without a voicing mark.
constexpr bool is_plain_kana(char32_t c) {
  constexpr std::u32string_view kPlain =
      U"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわゐ"
      U"ゑをん";
  constexpr char32_t kToKatakana = U'ア' - U'あ';
  return is_kana(c) && kPlain.contains(c >= U'ァ' ? c - kToKatakana : c);
}

constexpr bool is_greek_or_cyrillic(char32_t c) {
  return c >= 0x370 && c < 0x530;
}

constexpr bool is_ascii_alphanumeric(char32_t c) {
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

constexpr Script script_of(char32_t c) {
  if (is_hangul_syllable(c) || (c >= 0x3131 && c <= 0x318E)) return kHangul;
  if (is_ideograph(c) || (c >= 0x3000 && c <= 0x312F) || (c >= 0xFE30 && c <= 0xFE6F) ||
      (c >= 0xFF00 && c <= 0xFFEF))
    return kHan;
  return kLatin;
}

/// Whether the character shows its script's usual size and style, as a sign or an accent does not.
constexpr bool is_typical(char32_t c) {
  return is_ascii_alphanumeric(c) || is_hangul_syllable(c) || is_ideograph(c) || is_plain_kana(c);
}

/// The script with the most of these characters; Korean and Chinese win a tie with Latin.
constexpr Script main_script(std::u32string_view characters) {
  PerScript<int> counts{};
  for (const char32_t c : characters) counts[script_of(c)] += is_typical(c) ? 1 : 0;
  const Script eastern = counts[kHan] > counts[kHangul] ? kHan : kHangul;
  return counts[eastern] >= std::max(counts[kLatin], 1) ? eastern : kLatin;
}

}  // namespace fewfont
