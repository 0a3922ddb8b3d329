#pragma once

#include "input/notes/text_alignment.h"

namespace fewfont {

/// One character of the text, where it was written. Lengths are in the segmenter's pixels.
struct Find {
  char32_t character;
  Point centre;                  // as InkVote has it
  std::vector<int> pixels = {};  // among the votes
  Box box = {};
  /// That of its ink among the small letters, by which it stands beside its neighbours.
  Box body = {};
  /// Whether the find before is its neighbour both in the text and on the page.
  bool follows = false;
  bool starts_word = false;
  /// Whether ink that is no find lies right beside it in its line.
  bool is_beside_stray = false;
  bool touches_previous = false;

  // What speaks for taking it.
  float log_probability = 0;
  /// The mean log probability of the finds round it, with the worst for a gap in their run.
  float context = 0;
  float unsure_share = 0;  // of its pixels, which may be another's
  float scatter = 0;       // the mean distance of their votes from its centre
  float cut_length = 0;    // along which it touches other ink
};

/// The finds in reading order, and whose each pixel is.
struct Finds {
  static constexpr float kPaper = -1;

  std::vector<Find> all;
  /// A find's index, a greater number for other ink, or `kPaper`.
  Field owners;
};

/// `size` is that of the picture that was voted on.
Finds finds_of(const InkVotes& votes, Point size, std::span<const Fragment> fragments,
               std::span<const Match> matches, const Transcript& text);

}  // namespace fewfont
