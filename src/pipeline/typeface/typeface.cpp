#include "pipeline/typeface/typeface.h"

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "finishing/finishing.h"
#include "finishing/styling/restyler.h"
#include "pipeline/typeface/coverage.h"
#include "pipeline/typeface/notices.h"
#include "pipeline/typeface/sample_metrics.h"
#include "pipeline/typeface/spacer.h"
#include "platform/threads.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

constexpr float kUsualEm = 1000;
constexpr float kLargestEm = 4096;
constexpr std::size_t kMostSamplesInExcerpt = 128;

/// A small em leaves too few units for smooth curves, and a huge one overflows the tables.
/// Returns the scale.
float to_workable_em(Samples& samples) {
  const float em = samples.font->units_per_em;
  const float scale = em > kLargestEm ? kLargestEm / em : std::ceil(kUsualEm / em);
  for (Glyph& glyph : samples.glyphs) {
    glyph.outline = transformed(std::move(glyph.outline), Transform::scaling(scale));
    glyph.advance *= scale;
  }
  samples.font->space_advance *= scale;
  return scale;
}

void sort_and_check(std::vector<Glyph>& glyphs) {
  if (glyphs.empty()) throw Error("there are no samples");
  std::ranges::sort(glyphs, {}, &Glyph::character);
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    const char32_t c = glyphs[i].character;
    if (!is_scalar_value(c) || !has_ink(c) || !(bounds(glyphs[i].outline).height() > 0))
      throw Error("the sample for " + describe_character(c) + " has no ink");
    if (i > 0 && glyphs[i - 1].character == c)
      throw Error("there are two samples for " + describe_character(c));
  }
}

void restyle(const Restyler& restyler, Samples& samples, std::vector<Glyph>& drawn,
             const Progress& progress) {
  const std::size_t given = samples.glyphs.size();
  const std::size_t count = given + drawn.size();
  ProgressCounter counter(progress, "Restyling glyphs", count);
  parallel_for(count, [&](std::size_t i) {
    Glyph& glyph = i < given ? samples.glyphs[i] : drawn[i - given];
    glyph = restyler.restyled(std::move(glyph));
    counter.add(1);
  });
  if (samples.font) samples.font->space_advance = restyler.advance(samples.font->space_advance);
}

}  // namespace

Typeface::Typeface(Resources resources, Samples samples)
    : resources_(std::move(resources)), samples_(std::move(samples)) {
  sort_and_check(samples_.glyphs);
  if (samples_.font) scale_ = to_workable_em(samples_);
  em_ = samples_.font ? std::round(samples_.font->units_per_em * scale_) : kUsualEm;
  require_known_sample(samples_.glyphs, resources_.library, resources_.library_name);
  if (!samples_.font) {
    place_pictures(samples_.glyphs, resources_.library, em_);
    space_loose(samples_.glyphs, {}, resources_.library);
  }
}

DraftFont Typeface::font(const GenerateOptions& options, const Progress& progress) {
  return kerned(font_with(samples_, options, progress));
}

DraftFont Typeface::excerpt(const GenerateOptions& options, const Progress& progress) {
  const std::u32string text = distinct(options.text.value_or(U""));
  Samples some{{}, samples_.font};
  for (const Glyph& glyph : samples_.glyphs) {
    if (some.glyphs.size() < kMostSamplesInExcerpt || is_combining(glyph.character) ||
        std::ranges::binary_search(text, glyph.character)) {
      some.glyphs.push_back(glyph);
    }
  }
  return kerned(font_with(std::move(some), options, progress));
}

DraftFont Typeface::additions(const GenerateOptions& options, const Progress& progress) {
  Samples some{{}, samples_.font};
  some.font->copyright.clear();
  some.font->licence.clear();
  const std::size_t step = 1 + samples_.glyphs.size() / kMostSamplesInExcerpt;
  for (std::size_t i = 0; i < samples_.glyphs.size(); ++i) {
    const char32_t c = samples_.glyphs[i].character;
    if (i % step == 0 || !(is_ideograph(c) || is_hangul_syllable(c)) ||
        std::ranges::binary_search(samples_.font->joined, c))
      some.glyphs.push_back(samples_.glyphs[i]);
  }
  return font_with(std::move(some), options, progress);
}

std::u32string Typeface::characters_drawn_for(const GenerateOptions& options) const {
  return characters_to_draw(wanted(options), samples_, resources_.library);
}

std::map<char32_t, float> Typeface::draw_some(std::u32string_view characters, std::size_t most,
                                              const Progress& progress) {
  const std::map<char32_t, DrawnGlyph>& kept = kept_[0];
  std::u32string missing(characters);
  std::erase_if(missing, [&](char32_t c) { return kept.contains(c); });
  draw_missing(missing.substr(0, most), 0, progress);
  std::map<char32_t, float> certainty;
  for (const char32_t c : characters) {
    if (kept.contains(c)) certainty[c] = kept.at(c).certainty;
  }
  return certainty;
}

std::u32string Typeface::wanted(const GenerateOptions& options) const {
  const std::span<const Face> library = resources_.library;
  const std::u32string given = characters_of(samples_.glyphs);
  std::u32string wanted =
      options.charsets.empty() && !options.text
          ? usual_characters(given, library)
          : named_characters(options.charsets, library) + options.text.value_or(U"");
  std::erase_if(wanted,
                [&](char32_t c) { return !has_ink(c) || std::ranges::binary_search(given, c); });
  wanted = distinct(wanted);
  if (resources_.model.image_to_image() == nullptr) refuse_joining_letters(wanted);
  require_content(wanted, library, resources_.library_name);
  if (wanted.size() + given.size() + 3 > kMostCharacters)
    throw Error("a font cannot hold more than 65,535 glyphs");
  return wanted;
}

void Typeface::draw_missing(std::u32string characters, int alternative, const Progress& progress) {
  std::map<char32_t, DrawnGlyph>& kept = kept_[alternative];
  std::erase_if(characters, [&](char32_t c) { return kept.contains(c); });
  if (characters.empty()) return;
  if (!generator_)
    generator_.emplace(
        DrawingContext{resources_.model, resources_.library, samples_.glyphs, spacer_for});
  for (DrawnGlyph& drawn : generator_->draw(characters, progress, alternative))
    kept.emplace(drawn.glyph.character, std::move(drawn));
}

DraftFont Typeface::font_with(Samples samples, const GenerateOptions& options,
                              const Progress& progress) {
  DraftFont font;
  font.units_per_em = static_cast<int>(em_);
  check(options.styling);
  const std::u32string characters = wanted(options);
  std::map<int, std::u32string> by_alternative;
  for (const char32_t c : characters_to_draw(characters, samples, resources_.library))
    by_alternative[options.alternatives.contains(c) ? options.alternatives.at(c) : 0] += c;
  std::vector<Glyph> glyphs;
  std::vector<const Face*> contents;
  for (const auto& [alternative, some] : by_alternative) {
    draw_missing(some, alternative, progress);
    for (const char32_t c : some) {
      const DrawnGlyph& drawn = kept_[alternative].at(c);
      glyphs.push_back(drawn.glyph);
      font.certainty[c] = drawn.certainty;
      if (drawn.is_fallback) font.fallbacks += c;
      std::ranges::copy(drawn.contents, std::back_inserter(contents));
    }
  }
  if (options.styling != Styling{})
    restyle(Restyler(options.styling, samples_.glyphs, em_), samples, glyphs, progress);
  add_notices(font, samples.font, contents, resources_.open_font_licence);
  finish(font, samples, characters, std::move(glyphs), resources_.library);
  return font;
}

}  // namespace fewfont
