#pragma once

#include "core/base/random.h"
#include "core/font/face.h"

namespace fewfont {

/// A random change of style that is the same for all of a face's glyphs, so that it makes a new
/// face which the samples can reveal: slant, width, proportions, weight and contrast, and for
/// Hangul and Han a tilt and a smooth bend. Each layout of syllable, and each case of letter, also
/// gets proportions of its own.
class Augmentation {
 public:
  /// `strength` 0 changes nothing, and 1 is the usual amount.
  Augmentation(const Face& face, Random& random, float strength);

  Glyph glyph(char32_t character) const;

 private:
  static constexpr int kWaves = 4;
  static constexpr int kClasses = 6;

  /// A ripple in the position, in half frames, that pushes points along `push`.
  struct Wave {
    Point frequency;
    float phase = 0;
    Point push;
  };

  Point moved(Point at) const;

  const Face* face_;
  Transform linear_;
  std::array<Transform, kClasses> by_class_;
  float tilt_ = 0;
  std::array<Wave, kWaves> waves_{};
  Point emboldening_;  // font units
};

}  // namespace fewfont
