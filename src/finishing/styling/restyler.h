#pragma once

#include <span>

#include "core/geometry/outline.h"
#include "finishing/styling/styling.h"

namespace fewfont {

/// Applies one styling to the glyphs of a font. Safe to share among threads.
class Restyler {
 public:
  /// The samples tell how thick the strokes are. There must be at least one.
  Restyler(const Styling& styling, std::span<const Glyph> samples, float units_per_em);

  /// Keeps the baseline and the height. A glyph that would break or lose a counter at the full
  /// change of weight gets less of it.
  Glyph restyled(Glyph glyph) const;
  /// An advance of 0, as a combining mark has, stays 0.
  float advance(float before) const;

 private:
  bool survives(const Outline& before, const Outline& after) const;
  Outline reweighted(const Outline& outline) const;

  Styling styling_;
  float em_;
  Point stroke_;  // the widths of upright and of level strokes
  Point growth_;  // how far each edge moves outwards
};

}  // namespace fewfont
