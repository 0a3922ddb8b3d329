#pragma once

#include <array>
#include <cstdint>

namespace fewfont {

/// The places of a syllable's jamo.
enum JamoPlace : std::uint8_t { kInitial, kVowel, kFinal };

/// A syllable's jamo, each numbered in Unicode's order. Final 0 is none.
using Jamo = std::array<int, 3>;
inline constexpr Jamo kJamoCounts = {19, 21, 28};

constexpr Jamo jamo_of(char32_t syllable) {
  const int index = static_cast<int>(syllable) - 0xAC00;
  return {index / (21 * 28), index / 28 % 21, index % 28};
}

constexpr char32_t syllable_of(const Jamo& jamo) {
  return 0xAC00 + (jamo[kInitial] * 21 + jamo[kVowel]) * 28 + jamo[kFinal];
}

/// Where a vowel stands: right of the initial as ㅏ does, below it as ㅗ does, or both as ㅘ does.
enum VowelSide : std::uint8_t { kRight, kBelow, kBoth };

constexpr VowelSide side_of_vowel(int vowel) {
  return static_cast<VowelSide>("000000001222112221120"[vowel] - '0');
}

/// From 0 to 5: the side of the vowel, without a final and with one.
constexpr int layout_of(const Jamo& jamo) {
  return 2 * side_of_vowel(jamo[kVowel]) + (jamo[kFinal] != 0 ? 1 : 0);
}

}  // namespace fewfont
