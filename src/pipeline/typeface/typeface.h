#pragma once

#include "core/font/draft_font.h"
#include "core/font/samples.h"
#include "finishing/accents/compositions.h"
#include "pipeline/typeface/coverage.h"
#include "pipeline/typeface/options.h"

namespace fewfont {

class PixelTypeface;

/// One set of samples, from which any number of fonts can be made. It keeps each glyph that it has
/// drawn. For one thread at a time; still usable after `progress` has thrown.
class Typeface {
 public:
  /// The samples may come in any order; without a `font` or `writing` they need only share a scale.
  Typeface(Resources resources, Samples samples);
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  /// In rising order, placed and spaced.
  const Samples& samples() const { return samples_; }

  /// Whether they are drawn on a grid of pixels, as the new glyphs then are.
  bool has_pixels() const { return pixels_ != nullptr; }

  /// Its units for each of the sample font's.
  float scale() const { return scale_; }

  /// A font without a name. It has the characters, which are samples or in the library, the letters
  /// and marks that those are made of, and the spaces. Of the options it takes the styling, the
  /// forms and the contents. No glyph or kerning pair depends on which other characters there are.
  DraftFont font(std::u32string_view characters, const GenerateOptions& options,
                 const Progress& progress);
  /// The same as the samples' own font would have them after extending: its own glyphs are not
  /// restyled, each character has one form, the new ones fit its line, and the notices are only
  /// those of the new glyphs. Its composites, anchors and kerning are still a new font's, for
  /// `lay_out_additions` to replace.
  DraftFont additions(std::u32string_view characters, const GenerateOptions& options,
                      const Progress& progress);

  /// A twin whose glyphs are rough, as DrawingContext describes.
  Typeface& rough();

  /// Whether the character is among the samples or in the library.
  bool can_have(char32_t character) const;
  /// Of the characters asked for that are not among the samples, in rising order.
  Coverage coverage(const GenerateOptions& options) const;
  /// Those of them that can be made. If some cannot, throws an Error where the options are strict
  /// or none can.
  std::u32string wanted(const GenerateOptions& options) const;
  /// What the model draws for those: an accented letter, for one, is put together instead.
  std::u32string characters_drawn_for(const GenerateOptions& options) const;
  /// For the two calls below; the others take it from their options. Changing it forgets what has
  /// been drawn.
  void use_region(HanRegion region);
  /// The names of the faces that the character can be drawn from, best first.
  std::vector<std::string> contents_for(char32_t character, std::size_t most);
  /// Draws at most `most` of the characters that it has not drawn before, and returns the certainty
  /// of all those that it now has.
  std::map<char32_t, float> draw_some(std::u32string_view characters, std::size_t most,
                                      const Progress& progress);

 private:
  struct Rough {};
  Typeface(const Typeface& twin, Rough /*tag*/);

  const Glyph* sample_of(char32_t character) const;
  CompositionPlan plan_of(std::u32string_view characters) const;
  GeneratorInterface& generator();
  void draw_missing(std::u32string characters, const Face* content, const Progress& progress);
  /// `line` is that of the font which is being extended.
  DraftFont finished(std::u32string_view characters, const GenerateOptions& options,
                     bool is_extension, std::optional<VerticalRange> line,
                     const Progress& progress);

  Resources resources_;
  Samples samples_;
  float scale_ = 1;
  float em_ = 0;
  std::shared_ptr<PixelTypeface> pixels_;  // if set, it does the work
  std::vector<Glyph> parts_;               // the marks and dotless letters within the samples
  bool is_rough_ = false;
  HanRegion region_ = HanRegion::kSimplified;
  std::unique_ptr<Typeface> rough_;
  std::unique_ptr<GeneratorInterface> generator_;
  std::map<const Face*, std::map<char32_t, DrawnGlyph>> kept_;  // by the content chosen, if any
};

}  // namespace fewfont
