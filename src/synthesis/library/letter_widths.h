#pragma once

#include <optional>
#include <vector>

#include "core/font/face.h"

namespace fewfont {

/// Predicts how wide a letter is from the widths of many others, by a regression over the library's
/// faces. Borrows the library, and is safe to share among threads.
class LetterWidths {
 public:
  LetterWidths(std::span<const Glyph> samples, std::span<const Face> library);

  /// Of the ink, in the samples' units. None if the samples or the faces are too few to tell.
  std::optional<float> width_of(char32_t character) const;

 private:
  /// Of one font's key letters.
  struct Measures {
    float height = 0;  // their mean, which the features are shares of
    std::vector<float> features;
  };

  static Measures measures_of(std::span<const Glyph> letters);

  Measures own_;
  std::vector<std::pair<const Face*, Measures>> faces_;
};

}  // namespace fewfont
