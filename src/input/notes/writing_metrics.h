#pragma once

#include <map>

#include "core/font/samples.h"
#include "input/notes/finds.h"

namespace fewfont {

/// The size, baseline and spacing of a page's writing.
class WritingMetrics {
 public:
  /// There must be a find.
  WritingMetrics(std::span<const Find> finds, std::span<const Face> library);

  /// None if the characters are written apart, and not in words.
  const std::optional<SampleWriting>& writing() const { return writing_; }

  /// From the segmenter's pixels to an em of 1000, on its baseline and between its bearings.
  Glyph placed(const Find& find, Outline outline) const;

 private:
  struct Bearings {
    float left = 0, right = 0;
  };

  void measure_heights(std::span<const Find> finds);
  void measure_spacing(std::span<const Find> finds);

  std::map<char32_t, Box> usual_;  // in that em
  float scale_ = 1;
  float axis_ = 0;  // the height of a find's centre
  // These are in pixels.
  std::map<char32_t, std::vector<float>> heights_;  // of each character's copies
  float gap_ = 0;                                   // between the bodies of neighbours
  std::map<char32_t, Bearings> bearings_;           // beyond half of that
  float han_pitch_ = 0;
  std::optional<SampleWriting> writing_;
};

}  // namespace fewfont
