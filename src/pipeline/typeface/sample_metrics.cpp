#include "pipeline/typeface/sample_metrics.h"

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "finishing/spacing/spacing.h"
#include "pipeline/typeface/picture_spacing.h"
#include "synthesis/library/placement.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

constexpr std::size_t kPlacementAnchors = 8;

bool knows_any(std::span<const Face> library, std::span<const Glyph> glyphs) {
  return std::ranges::any_of(glyphs, [&](const Glyph& g) { return any_has(library, g.character); });
}

std::optional<float> advance_of_script(std::span<const Glyph> font, Script script) {
  std::vector<Glyph> own;
  for (const Glyph& glyph : font) {
    if (script_of(glyph.character) == script) own.push_back({glyph.character, {}, glyph.advance});
  }
  return common_advance(own);
}

}  // namespace

void require_known_sample(std::span<const Glyph> samples, std::span<const Face> library,
                          const std::string& library_name) {
  if (knows_any(library, samples)) return;
  throw OptionError(Error(library_name + " has none of the samples' characters, such as " +
                          describe_character(samples.front().character)),
                    "--content", "give a font that has them with --content");
}

void scale_glyphs(std::span<Glyph> glyphs, float scale) {
  for (Glyph& glyph : glyphs) {
    glyph.outline = transformed(std::move(glyph.outline), Transform::scaling(scale));
    glyph.advance *= scale;
  }
}

void place_pictures(std::span<Glyph> glyphs, std::span<const Face> library, float units_per_em,
                    std::span<Glyph> repeats) {
  if (glyphs.empty()) return;
  require_known_sample(glyphs, library, "the content library");
  const Script script = main_script(characters_of(glyphs));
  const std::vector<Glyph> anchors = reference_glyphs(glyphs, library, script, kPlacementAnchors);
  place_on_baseline(glyphs, anchors, library, units_per_em);
  if (!repeats.empty()) place_on_baseline(repeats, anchors, library, units_per_em);
}

void space_repeats(std::span<Glyph> repeats, std::span<const Glyph> samples) {
  for (Glyph& repeat : repeats) {
    const Glyph& sample =
        *std::ranges::lower_bound(samples, repeat.character, {}, &Glyph::character);
    const Box model = bounds(sample.outline);
    const Box box = bounds(repeat.outline);
    repeat.outline =
        transformed(std::move(repeat.outline), Transform::shifting({model.left - box.left, 0}));
    if (sample.advance > 0)
      repeat.advance = std::max(sample.advance + box.width() - model.width(), sample.advance / 2);
  }
}

void space_loose(std::span<Glyph> glyphs, std::span<const Glyph> font,
                 std::span<const Face> library) {
  if (knows_any(library, glyphs)) {
    space_pictures(glyphs, library);
  } else {
    for (Glyph& glyph : glyphs) space_like(glyph, {});
  }
  for (const Script script : kScripts) {
    const std::optional<float> advance = advance_of_script(font, script);
    for (Glyph& glyph : glyphs) {
      if (advance && script_of(glyph.character) == script && glyph.advance > 0)
        give_advance(glyph, *advance);
    }
  }
}

void space_those_without_advance(std::span<Glyph> glyphs, std::span<const Face> library) {
  // In a font that is spaced, a sign without an advance is meant to overstrike.
  const bool is_spaced = std::ranges::any_of(glyphs, [](const Glyph& g) { return g.advance > 0; });
  const auto lacks_advance = [&](const Glyph& g) {
    return g.advance <= 0 && !is_combining(g.character) &&
           (!is_spaced || is_typical(g.character) || is_letter(g.character));
  };
  if (std::ranges::none_of(glyphs, lacks_advance)) return;
  std::vector<Glyph> loose;
  std::vector<Glyph> spaced;
  std::ranges::partition_copy(glyphs, std::back_inserter(loose), std::back_inserter(spaced),
                              lacks_advance);
  space_loose(loose, spaced, library);
  for (auto next = loose.begin(); Glyph& glyph : glyphs) {
    if (lacks_advance(glyph)) glyph = std::move(*next++);
  }
}

}  // namespace fewfont
