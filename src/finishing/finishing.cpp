#include "finishing/finishing.h"

#include "core/base/median.h"
#include "finishing/accents/composing.h"
#include "finishing/accents/parts.h"
#include "finishing/accents/squares.h"
#include "finishing/alignment/alignment.h"
#include "finishing/box_drawing.h"
#include "finishing/forms/turns.h"
#include "finishing/joining/ligatures.h"
#include "finishing/spacing/kerning.h"
#include "finishing/spacing/spacing.h"

namespace fewfont {
namespace {

bool is_wide(const Glyph& glyph) {
  return script_of(glyph.character) != kLatin && is_typical(glyph.character);
}

void add_spaces(DraftFont& font, const FontMaterials& materials,
                std::span<const Glyph> alphabetic) {
  std::vector<Glyph> wide;
  std::ranges::copy_if(materials.keys.samples, std::back_inserter(wide), is_wide);
  if (std::ranges::any_of(font.glyphs, is_wide)) {
    const float advance = wide.empty()
                              ? 2 * common_advance(alphabetic).value_or(font.units_per_em / 2.0F)
                              : median(advances_of_letters(wide));
    font.glyphs.push_back({U'\u3000', {}, advance});
  }
  float space = materials.space_advance;
  if (space <= 0) {
    const bool by_alphabet =
        main_script(characters_of(materials.keys.samples)) == kLatin && !alphabetic.empty();
    space = by_alphabet && materials.joins.is_wanted
                ? joined_space_advance(alphabetic)
                : space_advance(by_alphabet ? alphabetic : materials.keys.samples);
  }
  font.glyphs.push_back({U' ', {}, space});
  font.glyphs.push_back({U'\u00A0', {}, space});
}

/// The network's own dotless letter may not match its dotted one.
void cut_dots(DraftFont& font) {
  for (Glyph& glyph : font.glyphs) {
    if (dotted_form(glyph.character) == 0) continue;
    const auto dotted =
        std::ranges::find(font.glyphs, dotted_form(glyph.character), &Glyph::character);
    const std::optional<Glyph> dotless =
        dotted != font.glyphs.end() ? without_dot(*dotted) : std::nullopt;
    if (!dotless) continue;
    glyph = *dotless;
    font.clear_faults(glyph.character);
  }
}

/// A Korean or Chinese content face has it raised, which does not go with the samples' full stop
/// or with an alphabet.
void lower_ellipsis(std::span<Glyph> drawn, std::span<const Glyph> samples, float units_per_em) {
  const auto ellipsis = std::ranges::find(drawn, U'…', &Glyph::character);
  const auto stop = std::ranges::find(samples, U'.', &Glyph::character);
  const Script script = main_script(characters_of(samples));
  if (ellipsis == drawn.end() || script == kHan || (script == kHangul && stop == samples.end()))
    return;
  const float line = stop != samples.end() ? bounds(stop->outline).bottom : 0;
  if (bounds(ellipsis->outline).bottom > line + 0.1F * units_per_em)
    set_bottom(ellipsis->outline, line);
}

/// As a new font's line will be.
VerticalRange line_of(const DraftFont& font) {
  VerticalRange line = {-kLeastDescender * font.units_per_em / 100.0F,
                        kLeastAscender * font.units_per_em / 100.0F};
  for (const Glyph& glyph : font.glyphs) {
    const Box box = bounds(glyph.outline);
    line = {std::min(line.bottom, box.bottom), std::max(line.top, box.top)};
  }
  return line;
}

/// The cell is the line's height, and as wide as the samples' own if they have one.
void add_box_drawing(DraftFont& font, const CompositionPlan& plan, const FontMaterials& materials) {
  const auto first = plan.compositions.lower_bound(U'─');
  if (first == plan.compositions.end() || !is_box_drawing(first->first)) return;
  std::vector<Glyph> models = materials.keys.samples;
  const Script script = main_script(characters_of(models));
  std::erase_if(models, [&](const Glyph& glyph) { return script_of(glyph.character) != script; });
  std::vector<float> strokes;
  for (const Glyph& sample : materials.keys.samples)
    strokes.push_back(stroke_width(sample.outline));
  const float width =
      common_advance(models).value_or(font.units_per_em * (script == kLatin ? 0.6F : 1));
  const VerticalRange line = materials.line.value_or(line_of(font));
  std::vector<Glyph> glyphs;
  for (auto entry = first; entry != plan.compositions.end() && is_box_drawing(entry->first);
       ++entry) {
    glyphs.push_back(box_drawing(
        entry->first, {0, std::ceil(line.bottom), std::round(width), std::floor(line.top)},
        median(strokes)));
    font.certainty[entry->first] = 1;
  }
  font.add(std::move(glyphs));
}

/// A glyph that is made of one of them keeps its outline, but is no longer a composite.
void remove_glyphs(DraftFont& font, std::u32string_view characters) {
  const auto is_removed = [&](char32_t c) { return characters.contains(c); };
  std::erase_if(font.glyphs, [&](const Glyph& glyph) { return is_removed(glyph.character); });
  std::erase_if(font.composites, [&](const auto& composite) {
    return std::ranges::any_of(composite.second, is_removed, &Component::character);
  });
  for (const char32_t c : characters) {
    font.anchors.erase(c);
    font.certainty.erase(c);
    font.clear_faults(c);
  }
}

}  // namespace

void finish(DraftFont& font, FontMaterials materials, const CompositionPlan& plan) {
  // The drawn key glyphs are aligned too, since the later steps measure them.
  const std::size_t count = materials.drawn.size();
  font.glyphs = std::move(materials.drawn);
  std::ranges::copy(materials.keys.drawn, std::back_inserter(font.glyphs));
  align(font.glyphs, materials.keys, font.units_per_em);
  std::ranges::move(std::span(font.glyphs).subspan(count), materials.keys.drawn.begin());
  font.glyphs.resize(count);
  const std::vector<Glyph> alphabetic = materials.keys.alphabetic();

  cut_dots(font);
  lower_ellipsis(font.glyphs, materials.keys.samples, font.units_per_em);
  font.samples = characters_of(materials.samples);
  const std::u32string own = characters_of(materials.parts) + font.samples;
  std::ranges::move(materials.assembled, std::back_inserter(font.glyphs));
  std::ranges::move(materials.parts, std::back_inserter(font.glyphs));
  std::ranges::move(materials.samples, std::back_inserter(font.glyphs));
  add_spaces(font, materials, alphabetic);
  std::ranges::sort(font.glyphs, {}, &Glyph::character);
  const auto put_together = [&](DraftFont& parts) {
    compose(parts, plan.compositions, own, alphabetic);
    compose_squares(parts, plan.compositions, materials.keys);
    remove_glyphs(parts, plan.hidden);
  };
  const std::vector<DraftFont> others =
      in_further_forms(font, materials.forms, materials.keys, put_together);
  put_together(font);
  add_box_drawing(font, plan, materials);
  font.kerning = kerning_of(font.glyphs, alphabetic, font.units_per_em);
  add_ligatures(font, std::move(materials.ligatures));
  add_turns(font, others);
  join_letters(font, materials.keys, materials.joins);
}

}  // namespace fewfont
