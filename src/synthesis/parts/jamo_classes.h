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

}  // namespace fewfont
