#pragma once

#include <span>
#include <string_view>

#include "core/font/face.h"
#include "core/geometry/field.h"

namespace fewfont {

/// The size at which the segmenter reads best, in pixels: that of a small letter, and the height of
/// a syllable or a Han character. All writing is measured in the former.
inline constexpr float kLetterSize = 15;
inline constexpr float kSquareInLetters = 2.25F;

/// An inked pixel agrees with a character as much as the dot product of their embeddings.
using Embedding = std::array<float, 64>;

/// What the segmenter says of one inked pixel.
struct InkVote {
  Point at;
  /// The middle of its character, on the line that runs through the middle of the small letters.
  Point centre;
  float spread;   // how far off that is likely to be, in pixels
  float writing;  // the probability that it is part of a character
  int cell;       // among the cells
};

/// What it says of four by four pixels.
struct InkCell {
  Embedding embedding;
  float log_size;  // of the writing, over `kLetterSize`
  float print;     // the probability that it is printed
  /// The probability that the page reads upright after so many clockwise quarter turns.
  std::array<float, 4> turns;
};

struct InkVotes {
  std::vector<InkVote> pixels;
  std::vector<InkCell> cells;
};

/// A network that tells the characters of running writing apart. Safe to share among threads.
class Segmenter {
 public:
  virtual ~Segmenter() = default;

  /// `darkness` is 0 on paper and about 1 in the middle of a stroke.
  virtual InkVotes votes(const Field& darkness) const = 0;
  /// From how the library prints them, so it needs no list of the characters that it knows.
  virtual std::vector<Embedding> embeddings(std::span<const Face> library,
                                            std::u32string_view characters) const = 0;
};

/// Paler pixels get no vote.
inline constexpr float kFaintestInk = 0.15F;

}  // namespace fewfont
