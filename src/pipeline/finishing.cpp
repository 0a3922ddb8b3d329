#include "pipeline/finishing.h"

#include "alignment/alignment.h"
#include "spacing/spacing.h"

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

}  // namespace

std::u32string characters_to_draw(std::u32string_view wanted, const Samples& /*samples*/,
                                  std::span<const Face> /*library*/) {
  return std::u32string(wanted);
}

void finish(DraftFont& font, const Samples& samples, std::u32string_view /*wanted*/, Drawn drawn,
            std::span<const Face> /*library*/) {
  align(drawn.glyphs, samples.glyphs, font.units_per_em);
  font.glyphs = std::move(drawn.glyphs);
  std::ranges::copy(samples.glyphs, std::back_inserter(font.glyphs));
  add_spaces(font, samples);
  std::ranges::sort(font.glyphs, {}, &Glyph::character);
}

}  // namespace fewfont
