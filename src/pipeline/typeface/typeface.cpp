#include "pipeline/typeface/typeface.h"

#include "core/base/deferred.h"
#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "finishing/accents/parts.h"
#include "finishing/finishing.h"
#include "finishing/line_fitting.h"
#include "finishing/styling/restyler.h"
#include "pipeline/typeface/form_settings.h"
#include "pipeline/typeface/join_settings.h"
#include "pipeline/typeface/notices.h"
#include "pipeline/typeface/pixel_typeface.h"
#include "pipeline/typeface/sample_metrics.h"
#include "pipeline/typeface/small_capitals.h"
#include "pipeline/typeface/spacer.h"
#include "platform/threads.h"
#include "synthesis/drawing/glyph_generator.h"
#include "synthesis/library/search.h"
#include "synthesis/parts/component_generator.h"
#include "synthesis/parts/syllable_generator.h"

namespace fewfont {
namespace {

constexpr float kUsualEm = 1000;
constexpr float kLargestEm = 4096;

void scale_ligatures(Samples& samples, float scale) {
  for (WrittenLigature& ligature : samples.ligatures) scale_glyphs({&ligature.glyph, 1}, scale);
}

/// A small em leaves too few units for smooth curves, and a huge one overflows the tables.
/// Returns the scale.
float to_workable_em(Samples& samples) {
  const float em = samples.font->units_per_em;
  const float scale = em > kLargestEm ? kLargestEm / em : std::ceil(kUsualEm / em);
  scale_glyphs(samples.glyphs, scale);
  scale_glyphs(samples.repeats, scale);
  scale_ligatures(samples, scale);
  samples.font->space_advance *= scale;
  return scale;
}

/// In units of that em; 0 if the samples do not say.
float word_space_of(const Samples& samples, float em) {
  if (samples.font && samples.font->space_advance > 0) return samples.font->space_advance;
  return samples.writing ? samples.writing->space_advance * em / kUsualEm : 0;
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

void restyle(const Restyler& restyler, FontMaterials& materials, const Progress& progress) {
  std::vector<Glyph*> glyphs;
  for (std::vector<Glyph>* some :
       {&materials.samples, &materials.parts, &materials.drawn, &materials.keys.samples,
        &materials.keys.drawn, &materials.forms.repeats}) {
    for (Glyph& glyph : *some) glyphs.push_back(&glyph);
  }
  for (WrittenLigature& ligature : materials.ligatures) glyphs.push_back(&ligature.glyph);
  ProgressCounter counter(progress, "Restyling glyphs", glyphs.size());
  parallel_for(glyphs.size(), [&](std::size_t i) {
    *glyphs[i] = restyler.restyled(std::move(*glyphs[i]));
    counter.add(1);
  });
  materials.space_advance = restyler.advance(materials.space_advance);
}

/// The characters must be in rising order.
std::vector<Glyph> among(std::span<const Glyph> glyphs, std::u32string_view characters) {
  std::vector<Glyph> found;
  std::ranges::copy_if(glyphs, std::back_inserter(found), [&](const Glyph& glyph) {
    return std::ranges::binary_search(characters, glyph.character);
  });
  return found;
}

}  // namespace

Typeface::Typeface(Resources resources, Samples samples)
    : resources_(std::move(resources)), samples_(std::move(samples)) {
  sort_and_check(samples_.glyphs);
  keep_usable_repeats(samples_);
  pixels_ = PixelTypeface::of(resources_.pixel_library, samples_);
  if (pixels_) {
    resources_.library = pixels_->repertoire();
    return;
  }
  if (samples_.font) scale_ = to_workable_em(samples_);
  em_ = samples_.font ? std::round(samples_.font->units_per_em * scale_) : kUsualEm;
  require_known_sample(samples_.glyphs, resources_.library, resources_.library_name);
  if (samples_.font || samples_.writing) {
    space_those_without_advance(samples_.glyphs, resources_.library);
  } else {
    const auto size = [&] { return bounds(samples_.glyphs.front().outline).height(); };
    const float given = size();
    place_pictures(samples_.glyphs, resources_.library, em_, samples_.repeats);
    scale_ligatures(samples_, size() / given);
    space_loose(samples_.glyphs, {}, resources_.library);
    space_repeats(samples_.repeats, samples_.glyphs);
  }
  parts_ = parts_within(samples_.glyphs);
}

Typeface::Typeface(const Typeface& twin, Rough /*tag*/)
    : resources_(twin.resources_),
      samples_(twin.samples_),
      scale_(twin.scale_),
      em_(twin.em_),
      parts_(twin.parts_),
      is_rough_(true) {}

Typeface& Typeface::rough() {
  if (pixels_) return *this;
  if (!rough_) rough_.reset(new Typeface(*this, Rough()));
  return *rough_;
}

DraftFont Typeface::font(std::u32string_view characters, const GenerateOptions& options,
                         const Progress& progress) {
  if (pixels_) return pixels_->font(characters, options, progress);
  DraftFont font = finished(characters, options, false, std::nullopt, progress);
  if (samples_.font) {
    inherit_notices(font, *samples_.font);
    font.regions.insert(samples_.font->regions.begin(), samples_.font->regions.end());
  }
  return font;
}

DraftFont Typeface::additions(std::u32string_view characters, const GenerateOptions& options,
                              const Progress& progress) {
  if (pixels_) return pixels_->additions(characters, options, progress);
  const SampleFont& source = *samples_.font;
  std::optional<VerticalRange> line;
  if (source.line) {
    // A unit is kept in hand for rounding to the font's own em.
    const auto scaled = [&](float limit) { return (limit - std::copysign(1.0F, limit)) * scale_; };
    line = {scaled(source.line->bottom), scaled(source.line->top)};
  }
  GenerateOptions in_one_form = options;
  in_one_form.variants = 1;
  DraftFont font = finished(characters, in_one_form, true, line, progress);
  for (Glyph& glyph : font.glyphs) {
    const char32_t c = glyph.character;
    if (font.is_sample(c) && !std::ranges::binary_search(source.joined, c)) glyph = *sample_of(c);
    if ((c == ' ' || c == U'\u00A0') && source.space_advance > 0)
      glyph.advance = source.space_advance;
  }
  if (line) {
    std::u32string own;
    std::ranges::set_difference(font.samples, source.joined, std::back_inserter(own));
    fit_line(font, *line, own);
  }
  return font;
}

const Glyph* Typeface::sample_of(char32_t character) const {
  const auto found = std::ranges::lower_bound(samples_.glyphs, character, {}, &Glyph::character);
  return found != samples_.glyphs.end() && found->character == character ? &*found : nullptr;
}

bool Typeface::can_have(char32_t character) const {
  return sample_of(character) != nullptr || any_has(resources_.library, character);
}

CompositionPlan Typeface::plan_of(std::u32string_view characters) const {
  return plan_for(characters, distinct(characters_of(samples_.glyphs) + characters_of(parts_)),
                  [&](char32_t c) { return any_has(resources_.library, c); });
}

std::u32string Typeface::characters_drawn_for(const GenerateOptions& options) const {
  if (pixels_) return pixels_->drawn_whole(wanted(options));
  return plan_of(wanted(options)).to_draw;
}

std::map<char32_t, float> Typeface::draw_some(std::u32string_view characters, std::size_t most,
                                              const Progress& progress) {
  if (pixels_) return pixels_->certainty_of(characters);
  const std::map<char32_t, DrawnGlyph>& kept = kept_[nullptr];
  std::u32string missing(characters);
  std::erase_if(missing, [&](char32_t c) { return kept.contains(c); });
  draw_missing(missing.substr(0, most), nullptr, progress);
  std::map<char32_t, float> certainty;
  for (const char32_t c : characters) {
    if (kept.contains(c)) certainty[c] = kept.at(c).certainty;
  }
  return certainty;
}

Coverage Typeface::coverage(const GenerateOptions& options) const {
  const std::span<const Face> library = resources_.library;
  const std::u32string given = characters_of(samples_.glyphs);
  std::u32string wanted =
      options.charsets.empty() && !options.text
          ? usual_characters(given, region_for(samples_, options), library)
          : named_characters(options.charsets, library) + options.text.value_or(U"");
  std::ranges::copy_if(options.extra, std::back_inserter(wanted),
                       [&](char32_t c) { return any_has(library, c); });
  std::erase_if(wanted,
                [&](char32_t c) { return !has_ink(c) || std::ranges::binary_search(given, c); });
  if (pixels_) return pixels_->explained(coverage_of(distinct(wanted), library, false));
  return coverage_of(distinct(wanted), library, resources_.model.image_to_image() != nullptr);
}

std::u32string Typeface::wanted(const GenerateOptions& options) const {
  const Coverage found = coverage(options);
  if (options.strict || found.possible.empty()) found.require_all(resources_.library_name);
  if (found.possible.size() + samples_.glyphs.size() + 3 > kMostCharacters)
    throw Error("a font cannot hold more than 65,535 glyphs");
  return found.possible;
}

void Typeface::use_region(HanRegion region) {
  if (region == region_) return;
  region_ = region;
  generator_.reset();
  kept_.clear();
}

GeneratorInterface& Typeface::generator() {
  if (!generator_) {
    const DrawingContext context{resources_.model, resources_.library, samples_.glyphs, em_,
                                 spacer_for,       is_rough_,          region_};
    generator_ = generator_by_case(context, [&](const DrawingContext& by_case) {
      return resources_.generator_for ? resources_.generator_for(by_case)
                                      : std::make_unique<GlyphGenerator>(by_case);
    });
    if (!is_rough_ && resources_.model.image_to_image() == nullptr) {
      generator_ = std::make_unique<ComponentGenerator>(samples_.glyphs, std::move(generator_));
      generator_ = std::make_unique<SyllableGenerator>(samples_.glyphs, resources_.library,
                                                       std::move(generator_));
    }
  }
  return *generator_;
}

std::vector<std::string> Typeface::contents_for(char32_t character, std::size_t most) {
  if (pixels_) return pixels_->contents_for(character, most);
  std::vector<std::string> names;
  for (const Face* face : generator().contents(character, most)) names.push_back(face->info().name);
  return names;
}

void Typeface::draw_missing(std::u32string characters, const Face* content,
                            const Progress& progress) {
  std::map<char32_t, DrawnGlyph>& kept = kept_[content];
  std::erase_if(characters, [&](char32_t c) { return kept.contains(c); });
  if (characters.empty()) return;
  for (DrawnGlyph& drawn : generator().draw(characters, progress, content))
    kept.emplace(drawn.glyph.character, std::move(drawn));
}

DraftFont Typeface::finished(std::u32string_view characters, const GenerateOptions& options,
                             bool is_extension, std::optional<VerticalRange> line,
                             const Progress& progress) {
  check(options.styling);
  use_region(region_for(samples_, options));
  const CompositionPlan plan = plan_of(characters);
  FontMaterials materials{.samples = among(samples_.glyphs, plan.to_take),
                          .parts = among(parts_, plan.to_take),
                          .drawn = {},
                          .assembled = {},
                          .keys = {key_samples(samples_.glyphs), {}},
                          .space_advance = word_space_of(samples_, em_),
                          .line = line,
                          .forms = form_settings(samples_, options, em_),
                          .joins = join_settings(samples_, options, em_, is_extension),
                          .ligatures = samples_.ligatures};
  materials.forms.is_joined = materials.joins.is_wanted;
  materials.forms.repeats = among(materials.forms.repeats, plan.to_take);

  std::u32string keys = key_characters(samples_.glyphs, characters);
  std::erase_if(keys, [&](char32_t c) { return !can_have(c); });
  const auto content_of = [&](char32_t c) {
    const auto name = options.contents.find(c);
    return name == options.contents.end() ? nullptr : find_face(resources_.library, name->second);
  };
  std::map<const Face*, std::u32string> by_content = {{nullptr, keys}};
  for (const char32_t c : plan.to_draw) by_content[content_of(c)] += c;
  DeferredBatch batch;
  for (const auto& entry : by_content)
    batch.attempt([&] { draw_missing(distinct(entry.second), entry.first, progress); });
  batch.finish();
  for (const char32_t c : keys) materials.keys.drawn.push_back(kept_[nullptr].at(c).glyph);

  DraftFont font;
  font.units_per_em = static_cast<int>(em_);
  if (std::ranges::any_of(plan.to_draw, is_ideograph)) font.regions = {region_};
  std::vector<const Face*> contents;
  bool lacks_effect = false;
  for (const char32_t c : plan.to_draw) {
    const DrawnGlyph& drawn = kept_[content_of(c)].at(c);
    if (drawn.parts.empty()) {
      materials.drawn.push_back(drawn.glyph);
    } else if (options.styling != Styling{}) {
      materials.drawn.push_back(prepared_sample(drawn.glyph));
    } else {
      materials.assembled.push_back(drawn.glyph);
      font.parts[c] = drawn.parts;
    }
    font.certainty[c] = drawn.certainty;
    lacks_effect = lacks_effect || drawn.lacks_effect;
    if (drawn.is_fallback) font.fallbacks += c;
    if (drawn.is_faulty) font.faulty += c;
    std::ranges::copy(drawn.contents, std::back_inserter(contents));
  }
  if (lacks_effect)
    font.notes.emplace_back(
        "the pattern within the samples' strokes cannot be imitated, so the new glyphs are solid");
  add_notices(font, samples_.font, contents, resources_.model.licences());
  if (options.styling != Styling{})
    restyle(Restyler(options.styling, samples_.glyphs, em_), materials, progress);

  finish(font, std::move(materials), plan);
  return font;
}

}  // namespace fewfont
