#pragma once

#include "core/font/face.h"

// The characters that the paper trains on, and the classes by which glyphs are read.
namespace fewfont {

inline constexpr std::u32string_view kAlphanumerics =
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
inline constexpr std::u32string_view kCapitals = kAlphanumerics.substr(0, 26);

/// The 512 Hangul syllables that most of the faces have, in rising order.
std::u32string base_syllables(std::span<const Face> faces);

/// A syllable's initial consonant, vowel and final consonant, which may be none.
inline constexpr std::array kJamoCounts = {19, 21, 28};
constexpr std::array<int, 3> jamo_of(char32_t syllable) {
  const int index = static_cast<int>(syllable) - 0xAC00;
  return {index / (21 * 28), index / 28 % 21, index % 28};
}

}  // namespace fewfont
