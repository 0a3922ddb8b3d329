#pragma once

#include "input/notes/fragments.h"

namespace fewfont {

/// What a page says.
struct Transcript {
  explicit Transcript(std::u32string_view text);

  std::u32string characters;  // those with ink
  std::vector<bool> starts_word;
};

/// A character of the text, and the fragments from `first` that it was written as.
struct Match {
  std::size_t place;  // among the characters
  std::size_t first, count;
  /// Of that character among all that the ink might be, by its look alone. It is raised for a
  /// syllable or a Han character, which has more rivals.
  float log_probability;
};

/// The likeliest pairing of the fragments with the text, in the order of the fragments. Either may
/// have what the other lacks, and whole passages may come in another order.
std::vector<Match> align(std::span<const Fragment> fragments, const Transcript& text,
                         const Segmenter& segmenter, std::span<const Face> library);

}  // namespace fewfont
