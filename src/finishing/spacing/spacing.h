#pragma once

#include <optional>
#include <span>

#include "core/font/advances.h"
#include "core/text/script.h"
#include "finishing/spacing/bearings.h"
#include "finishing/spacing/usual_advances.h"

namespace fewfont {

/// The content glyphs that `Spacing` wants beside those of the samples' characters.
inline constexpr std::u32string_view kSpacingReferences = U"Hnx";

/// Gives drawn glyphs their side bearings. A letter's follow from its shape and from how loosely
/// the samples are set; those of signs, Hangul and Han from the content glyph's, changed as the
/// samples' differ from their contents'. Content glyphs are in the samples' units.
class Spacing {
 public:
  /// `contents` has the samples' characters in their order, and then those of `kSpacingReferences`
  /// that its face has. Samples that share an advance pass it on. Syllables and ideographs for an
  /// alphabet keep their content's advance, but for syllables that are to be proportional, which
  /// keep its margins.
  Spacing(std::span<const Glyph> samples, std::span<const Glyph> contents, float units_per_em,
          bool are_syllables_proportional = false);

  /// Moves the outline sideways into its advance, which may also make it a little wider or
  /// narrower.
  Glyph spaced(Outline outline, const Glyph& content) const;

 private:
  /// The advance that the character's glyph must have, whatever its width.
  std::optional<float> fixed_advance(const Glyph& content) const;
  /// How much wider the ink should be, to suit a fixed advance or the samples' widths.
  float stretch_for(const Glyph& drawn, const Glyph& content) const;
  /// The margins of the ink's box.
  Slack margins(const Glyph& drawn, const Glyph& content) const;

  Script script_;
  bool are_syllables_proportional_;
  UsualAdvances usual_;
  Proportions ours_, theirs_;
  Slack our_margins_, margin_change_;
  std::array<Slack, 2> our_slack_, their_slack_;  // for capitals, and for small letters
  std::optional<float> common_advance_, digit_advance_;
};

/// Gives a glyph without an advance the median bearings of `models`, which show its character in
/// its units. Since it was drawn on its own, it is kept clear of its neighbours.
void space_like(Glyph& glyph, std::span<const Glyph> models);

/// Spaces the letters and digits again by their shapes, as loosely on the whole as they were.
void even_out(std::span<Glyph> glyphs);

/// Widens or narrows the advance on both sides alike, and shrinks ink that would overflow it.
void give_advance(Glyph& glyph, float advance);

/// Gives them all the median advance, or one that most of them fit.
void give_common_advance(std::span<Glyph* const> glyphs);

/// A width for the space that suits the glyphs.
float space_advance(std::span<const Glyph> glyphs);
/// The same for an alphabet whose letters join, where nothing else parts the words.
float joined_space_advance(std::span<const Glyph> glyphs);

}  // namespace fewfont
