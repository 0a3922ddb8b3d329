#include "pipeline/generate.h"

#include "curation/face_reader.h"
#include "library/placement.h"
#include "library/search.h"
#include "pipeline/coverage.h"
#include "pipeline/finishing.h"
#include "pipeline/notices.h"
#include "pipeline/picture_spacing.h"
#include "text/charsets.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr float kUsualEm = 1000;
constexpr float kLargestEm = 4096;
constexpr std::size_t kPlacementAnchors = 8;
constexpr std::size_t kLongestFamily = 100;

/// A small em leaves too few units for smooth curves, and a huge one overflows the tables.
float to_workable_em(Samples& samples) {
  if (!samples.font) return kUsualEm;
  const float em = samples.font->units_per_em;
  const float scale = em > kLargestEm ? kLargestEm / em : std::ceil(kUsualEm / em);
  for (Glyph& glyph : samples.glyphs) {
    glyph.outline = transformed(std::move(glyph.outline), Transform::scaling(scale));
    glyph.advance *= scale;
  }
  samples.font->space_advance *= scale;
  return std::round(em * scale);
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

std::string checked_family(const std::string& family) {
  const std::u32string name = from_utf8(family);
  const auto is_printable = [](char32_t c) { return c == ' ' || has_ink(c); };
  if (name.size() > kLongestFamily || !std::ranges::all_of(name, is_printable) ||
      std::ranges::none_of(name, has_ink)) {
    throw Error("the family name must be 1 to " + std::to_string(kLongestFamily) +
                " printable characters");
  }
  return to_utf8(name);
}

}  // namespace

DraftFont generate(const Resources& resources, Samples samples, const GenerateOptions& options,
                   const Progress& progress) {
  const auto& [model, library, library_name, open_font_licence] = resources;
  DraftFont font;
  font.family = checked_family(options.family);
  sort_and_check(samples.glyphs);
  const float em = to_workable_em(samples);
  font.units_per_em = static_cast<int>(em);
  const std::u32string given = characters_of(samples.glyphs);

  std::u32string wanted =
      options.charsets.empty() && !options.text
          ? usual_characters(given, library)
          : named_characters(options.charsets, library) + options.text.value_or(U"");
  std::erase_if(wanted,
                [&](char32_t c) { return !has_ink(c) || std::ranges::binary_search(given, c); });
  wanted = distinct(wanted);
  require_content(wanted, library, library_name);
  if (wanted.size() + given.size() + 3 > kMostCharacters)
    throw Error("a font cannot hold more than 65,535 glyphs");
  const std::vector<Glyph> anchors =
      telling_samples(samples.glyphs, library, main_script(given), kPlacementAnchors);
  if (anchors.empty()) {
    throw Error(library_name + " has none of the samples' characters, such as " +
                describe_character(given.front()) + "; give a font that has them with --content");
  }
  if (!samples.font) {
    place_on_baseline(samples.glyphs, anchors, library, em);
    space_pictures(samples.glyphs, library);
  }

  Drawn drawn =
      draw(model, library, samples.glyphs, characters_to_draw(wanted, samples, library), progress);
  add_notices(font, samples.font, drawn.contents, open_font_licence);
  finish(font, samples, wanted, std::move(drawn), library);
  return font;
}

std::vector<Face> read_content(const Path& font, const Samples& samples,
                               const GenerateOptions& options) {
  // Reading a whole Korean or Chinese font takes seconds, so it is read for what may be needed.
  std::u32string needed =
      charset("ascii") + characters_of(samples.glyphs) + options.text.value_or(U"");
  for (const std::string& name : options.charsets) needed += charset(name) + companions(name);
  needed = distinct(needed);
  const bool everything = options.charsets.empty() && !options.text;
  return {read_face(
      {&font, 1}, [&](char32_t c) { return everything || std::ranges::binary_search(needed, c); })};
}

}  // namespace fewfont
