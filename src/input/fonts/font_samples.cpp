#include "input/fonts/font_samples.h"

#include <format>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "input/fonts/ufo_source.h"

namespace fewfont {
namespace {

Samples inked(const Path& file, std::vector<Glyph> glyphs, SampleFont facts) {
  const auto space = std::ranges::find(glyphs, U' ', &Glyph::character);
  if (space != glyphs.end()) facts.space_advance = space->advance;
  std::erase_if(glyphs, [](const Glyph& g) { return !has_ink(g.character) || g.outline.empty(); });
  if (glyphs.empty()) throw Error(file, "no character of the font has ink");
  return {std::move(glyphs), std::move(facts)};
}

}  // namespace

Samples read_font_samples(const Path& file) {
  if (is_ufo(file)) {
    UfoSource ufo = read_ufo(file);
    return inked(file, std::move(ufo.glyphs), std::move(ufo.facts));
  }
  const FontFile font(file);
  Samples samples = inked(file, font.glyphs(), font.facts());
  if (font.font_count() > 1) {
    samples.notes.push_back(std::format("{}: of its {} fonts, only the first is used: {}",
                                        file.string(), font.font_count(),
                                        font.name(NameId::kFullName)));
  }
  return samples;
}

}  // namespace fewfont
