#pragma once

#include "core/writing/segmenter.h"

namespace fewfont {

/// Pixels that vote for one centre: mostly a character, and sometimes a part of one.
struct Fragment {
  std::vector<int> pixels;  // among the votes
  Point centre;
  Box body = {};             // of those among the small letters, if any are
  Embedding embedding = {};  // their mean
  float print = 0;
  int line = 0;
};

/// The box of those of the pixels that lie no further than `reach` above or below `centre`, or of
/// all if none does.
Box body_of(std::span<const int> pixels, const InkVotes& votes, Point centre,
            float reach = 0.6F * kLetterSize);

/// In reading order: line by line from the top, and each from left to right.
std::vector<Fragment> fragments_of(const InkVotes& votes);

}  // namespace fewfont
