#include "support/drafts.h"

#include "core/text/charsets.h"
#include "finishing/accents/parts.h"
#include "finishing/finishing.h"
#include "output/formats.h"
#include "output/ufo/ufo.h"

namespace fewfont {
namespace {

constexpr std::string_view kFullestFace = "Fira Sans Regular";

}  // namespace

std::vector<Glyph> glyphs_of(std::string_view face_name, std::u32string_view characters) {
  std::vector<Glyph> glyphs;
  for (const char32_t c : distinct(std::u32string(characters))) {
    const Face& usual = library_face(library_face(face_name).has(c) ? face_name : kFullestFace);
    const Face& face = usual.has(c) ? usual : *some_with(library(), c, 1).at(0);
    const float scale = 1000 / face.info().units_per_em;
    const Glyph glyph = face.glyph(c);
    glyphs.push_back({c, transformed(glyph.outline, Transform::scaling(scale)),
                      std::round(glyph.advance * scale)});
  }
  return glyphs;
}

DraftFont finished_font(std::string_view face, std::u32string_view samples,
                        std::u32string_view wanted, bool are_faulty) {
  FontMaterials materials;
  materials.samples = glyphs_of(face, samples);
  const std::vector<Glyph> parts = parts_within(materials.samples);
  const CompositionPlan plan = plan_for(distinct(std::u32string(wanted)),
                                        distinct(std::u32string(samples) + characters_of(parts)),
                                        [](char32_t c) { return any_has(library(), c); });
  std::ranges::copy_if(parts, std::back_inserter(materials.parts),
                       [&](const Glyph& part) { return plan.to_take.contains(part.character); });
  materials.drawn = glyphs_of(face, plan.to_draw);
  const std::u32string keys = key_characters(materials.samples, wanted);
  materials.keys = {materials.samples, glyphs_of(face, characters_in(library_face(face), keys))};
  DraftFont font;
  font.family = "Specimen";
  for (const char32_t c : plan.to_draw) font.certainty[c] = 0.9F;
  if (are_faulty) font.fallbacks = font.faulty = plan.to_draw;
  finish(font, std::move(materials), plan);
  return font;
}

void write_font(const Path& file, const DraftFont& font) {
  if (format_of(file) == FontFormat::kUfoFolder) return write_ufo(file, ufo_files(font));
  write_file(file, to_bytes(font, format_of(file)));
}

}  // namespace fewfont
