#pragma once

#include "input/fonts/font_file.h"
#include "support/shaper.h"

namespace fewfont {

/// Text as HarfBuzz sets it in a font.
class Setter {
 public:
  /// `feature` is such as "-calt".
  explicit Setter(const std::string& font, const char* feature = nullptr);

  /// Each glyph in its place.
  std::vector<Outline> set(std::u32string_view text) const;
  /// Whether the ink of two glyphs in a row overlaps; `first` counts from 0.
  bool touches(std::u32string_view text, std::size_t first = 0) const;
  /// Of the pairs of these letters, each set as a word, those that touch.
  std::vector<std::u32string> touching_pairs(std::u32string_view letters) const;

 private:
  FontFile file_;
  Shaper shaper_;
  const char* feature_;
};

}  // namespace fewfont
