#pragma once

#include <functional>
#include <unordered_map>

#include "finishing/extending/extended_glyph.h"
#include "finishing/spacing/kerning.h"

namespace fewfont {

/// The kerning of an extended font. A new letter is kerned as its base is in that font, and opened
/// where its accent would come too close. Other new glyphs are kerned by their shapes, as strongly
/// as the font's own. A pair's value depends only on its glyphs, their bases and the keys.
class ExtendedKerner {
 public:
  /// For two of the font's glyphs, and the place of an alphabet in `kAlphabetTags`.
  using OwnKerning = std::function<int(int first, int second, int alphabet)>;

  /// `keys` are the font's own basic letters and signs, by rising character.
  ExtendedKerner(OwnKerning own, ExtendedGlyphs keys, float units_per_em, float grid);

  const Proportions& proportions() const { return sides_.proportions(); }

  /// The pairs of a glyph from each list, by the glyphs' keys. Those with equal values share a
  /// class.
  Kerning between(ExtendedGlyphs firsts, ExtendedGlyphs seconds);

 private:
  static constexpr int kRows = 64;
  /// One side of a glyph.
  struct Flank {
    std::array<float, kRows> depths;  // from the edge of the advance to the ink, in units
    int side = -1;                    // among `distinct_`; none unless it is kerned by its shape
  };
  struct Flanks {
    Flank left, right;
  };
  /// A glyph with its flanks and its base's at hand.
  struct Member {
    const ExtendedGlyph *glyph, *bare;
    const Flanks *flanks, *bare_flanks;
  };

  const Flanks& flanks_of(const ExtendedGlyph& glyph);
  Member member(const ExtendedGlyph& glyph);
  int own_value(const ExtendedGlyph& first, const ExtendedGlyph& second) const;
  int value(const Member& first, const Member& second);
  /// The kerning that the `model` pair has, opened as far as the actual one needs.
  float cleared(float kerning, std::pair<const Flanks*, const Flanks*> model,
                std::pair<const Flanks*, const Flanks*> actual) const;

  OwnKerning own_;
  SideKerner sides_;
  float grid_;
  bool is_kerned_ = false;
  bool is_joined_ = false;
  float strength_ = 0;
  std::map<const ExtendedGlyph*, Flanks> flanks_;
  std::vector<Side> distinct_;
  std::unordered_map<std::int64_t, float> by_shape_;
};

}  // namespace fewfont
