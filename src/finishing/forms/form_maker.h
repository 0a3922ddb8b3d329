#pragma once

#include <optional>

#include "finishing/key_glyphs.h"
#include "finishing/spacing/proportions.h"

namespace fewfont {

inline constexpr int kMostForms = 6;

/// What the forms of a font's characters come from.
struct FormSettings {
  int count = 1;  // of each character that has several
  /// The `difference` between two copies of a character by this hand.
  float variation = 0;
  /// The person's own, spaced and restyled as the samples are, the better ones of each first.
  std::vector<Glyph> repeats = {};
  /// Whether the small letters are to meet, even if they do not yet reach each other.
  bool is_joined = false;
};

/// The median `difference` between the samples, which must be rising, and their repeats; none if
/// there are too few to tell.
std::optional<float> variation_of(std::span<const Glyph> samples, std::span<const Glyph> repeats);

/// Gives characters their further forms. Safe to share among threads.
class FormMaker {
 public:
  /// Borrows the settings.
  FormMaker(const FormSettings& settings, const KeyGlyphs& keys, float units_per_em);

  /// Letters, digits, kana, the commonest syllables and ideographs, and whatever was repeated.
  bool has_forms(char32_t character) const;
  /// Those after the glyph's own: its repeats, and then distortions of it and of them. They depend
  /// on no other glyph but the keys.
  std::vector<Glyph> further_forms(const Glyph& glyph) const;

 private:
  bool keeps_advance(char32_t character) const;
  std::vector<Point> joining_ends(const Glyph& glyph) const;
  Glyph made_form(std::span<const Glyph> forms, const Glyph& model) const;

  const FormSettings& settings_;
  Proportions lines_;
  PerScript<bool> is_monospaced_ = {};
};

}  // namespace fewfont
