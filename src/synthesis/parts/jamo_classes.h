#pragma once

#include <string_view>

#include "core/text/hangul.h"

namespace fewfont {

inline constexpr Jamo kClassCounts = {10, 9, 11};

/// Jamo of one class leave their neighbours about the same room: ㄸ and ㅃ, ㅓ and ㅕ, ㄺ and ㄻ.
constexpr Jamo classes_of(const Jamo& jamo) {
  constexpr std::array<std::string_view, 3> kClasses = {
      "adbcecffeghighjaccj", "ababcdcdefffeghhhgifa", "abccdeefghhhhhhhffcicjikbgfk"};
  return {kClasses[kInitial][jamo[kInitial]] - 'a', kClasses[kVowel][jamo[kVowel]] - 'a',
          kClasses[kFinal][jamo[kFinal]] - 'a'};
}

/// One for each ㅁ, ㅂ, ㅇ and ㅎ.
constexpr int counters_of(const Jamo& jamo) {
  constexpr std::string_view kOfInitials = "0000001120010000001";
  constexpr std::string_view kOfFinals = "0000001000110001111001000001";
  return kOfInitials[jamo[kInitial]] + kOfFinals[jamo[kFinal]] - 2 * '0';
}

}  // namespace fewfont
