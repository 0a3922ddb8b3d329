#pragma once

#include <optional>
#include <span>

#include "base/script.h"
#include "geometry/outline.h"

namespace fewfont {

/// The advance that all the letters, syllables or ideographs share, if there are enough to tell.
std::optional<float> common_advance(std::span<const Glyph> glyphs);

/// Gives a glyph the side bearings of its content glyph, changed as the samples' differ from those
/// of theirs. Content glyphs are in the samples' units.
class Spacing {
 public:
  /// `contents` has the samples' characters in their order. Samples that share an advance pass it
  /// on.
  Spacing(std::span<const Glyph> samples, std::span<const Glyph> contents);

  /// Moves the outline sideways into its advance.
  Glyph spaced(Outline outline, const Glyph& content) const;

 private:
  float left_change_ = 0;
  float right_change_ = 0;
  std::optional<float> fixed_advance_;
  Script script_;
};

/// Gives a glyph without an advance the median bearings of `models`, which show its character in
/// its units. Since it was drawn on its own, it is kept clear of its neighbours.
void space_like(Glyph& glyph, std::span<const Glyph> models);

/// Widens or narrows every advance to their median, on both sides alike.
void give_common_advance(std::span<Glyph* const> glyphs);

/// A width for the space that suits the glyphs.
float space_advance(std::span<const Glyph> glyphs);

}  // namespace fewfont
