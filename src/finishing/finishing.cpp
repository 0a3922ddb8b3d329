#include "finishing/finishing.h"

#include "core/text/charsets.h"
#include "finishing/accents/composing.h"
#include "finishing/accents/parts.h"
#include "finishing/alignment/alignment.h"
#include "finishing/spacing/kerning.h"
#include "finishing/spacing/spacing.h"

namespace fewfont {
namespace {

void add_spaces(DraftFont& font, const Samples& samples) {
  const float given = samples.font ? samples.font->space_advance : 0;
  const float space = given > 0 ? given : space_advance(font.glyphs);
  const auto wide = std::ranges::find_if(font.glyphs, [](const Glyph& glyph) {
    return is_ideograph(glyph.character) || is_hangul_syllable(glyph.character);
  });
  if (wide != font.glyphs.end()) font.glyphs.push_back({U'\u3000', {}, wide->advance});
  font.glyphs.push_back({U' ', {}, space});
  font.glyphs.push_back({U'\u00A0', {}, space});
}

CompositionPlan plan_with(std::span<const Glyph> parts, std::u32string_view wanted,
                          const Samples& samples, std::span<const Face> library) {
  return plan_for(wanted, distinct(characters_of(samples.glyphs) + characters_of(parts)),
                  [&](char32_t c) { return any_has(library, c); });
}

/// The network's own dotless letter may not match its dotted one.
void cut_dots(std::vector<Glyph>& drawn) {
  for (Glyph& glyph : drawn) {
    if (dotted_form(glyph.character) == 0) continue;
    const auto dotted = std::ranges::find(drawn, dotted_form(glyph.character), &Glyph::character);
    if (dotted != drawn.end()) glyph = without_dot(*dotted).value_or(glyph);
  }
}

}  // namespace

std::u32string characters_to_draw(std::u32string_view wanted, const Samples& samples,
                                  std::span<const Face> library) {
  return plan_with(parts_within(samples.glyphs), wanted, samples, library).to_draw;
}

void finish(DraftFont& font, const Samples& samples, std::u32string_view wanted,
            std::vector<Glyph> drawn, std::span<const Face> library) {
  const std::vector<Glyph> parts = parts_within(samples.glyphs);
  const CompositionPlan plan = plan_with(parts, wanted, samples, library);
  align(drawn, samples.glyphs, font.units_per_em);
  cut_dots(drawn);
  font.glyphs = std::move(drawn);
  font.samples = characters_of(samples.glyphs);
  std::u32string needed(wanted);
  for (const auto& entry : plan.compositions) needed += entry.second.base + entry.second.marks;
  std::ranges::copy_if(parts, std::back_inserter(font.glyphs), [&](const Glyph& part) {
    return needed.find(part.character) != std::u32string::npos;
  });
  std::ranges::copy(samples.glyphs, std::back_inserter(font.glyphs));
  add_spaces(font, samples);
  std::ranges::sort(font.glyphs, {}, &Glyph::character);
  compose(font, plan.compositions, characters_of(parts) + font.samples);
}

DraftFont kerned(DraftFont font) {
  font.kerning = kerning_of(font.glyphs, font.units_per_em);
  return font;
}

}  // namespace fewfont
