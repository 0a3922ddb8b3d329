#pragma once

#include "core/geometry/field.h"
#include "training/segmenter/hands.h"

namespace fewfont {

/// A square of a made-up page, in which every pixel's character is known.
struct Patch {
  struct Character {
    char32_t character;  // 0 if it is crossed out
    Point centre;        // as InkVote has it
    float log_size;
    bool is_print;
  };
  static constexpr int kNone = -1;

  Field darkness;
  std::vector<int> owners;  // for each pixel, among the characters
  std::vector<Character> characters;
};

Patch draw_patch(const Hands& hands, Random& random, int side);

}  // namespace fewfont
