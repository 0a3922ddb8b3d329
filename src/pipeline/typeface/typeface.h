#pragma once

#include "core/font/draft_font.h"
#include "core/font/samples.h"
#include "pipeline/typeface/options.h"
#include "synthesis/drawing/glyph_generator.h"

namespace fewfont {

/// One set of samples, from which any number of fonts can be made. It keeps each glyph that it has
/// drawn. For one thread at a time; still usable after `progress` has thrown.
class Typeface {
 public:
  /// The samples may come in any order; without a `font` they need only share a scale.
  Typeface(Resources resources, Samples samples);
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  /// In rising order, placed and spaced.
  const Samples& samples() const { return samples_; }

  /// Its units for each of the sample font's.
  float scale() const { return scale_; }

  /// The samples and every character asked for.
  DraftFont font(const GenerateOptions& options, const Progress& progress);
  /// The same glyphs for `options.text`, but of a large set of samples only some.
  DraftFont excerpt(const GenerateOptions& options, const Progress& progress);
  /// The characters asked for, to go into the samples' own font: unkerned, and of its Hangul and
  /// Han only some.
  DraftFont additions(const GenerateOptions& options, const Progress& progress);

  /// The characters asked for that are not among the samples, in rising order.
  std::u32string wanted(const GenerateOptions& options) const;
  /// What the model draws for that font: an accented letter, for one, is put together instead.
  std::u32string characters_drawn_for(const GenerateOptions& options) const;
  /// Draws at most `most` of the characters that it has not drawn before, and returns the certainty
  /// of all those that it now has.
  std::map<char32_t, float> draw_some(std::u32string_view characters, std::size_t most,
                                      const Progress& progress);

 private:
  void draw_missing(std::u32string characters, int alternative, const Progress& progress);
  DraftFont font_with(Samples samples, const GenerateOptions& options, const Progress& progress);

  Resources resources_;
  Samples samples_;
  float scale_ = 1;
  float em_;
  std::optional<GlyphGenerator> generator_;
  std::map<int, std::map<char32_t, DrawnGlyph>> kept_;  // by alternative
};

}  // namespace fewfont
