#include "support/drafts.h"

#include "core/text/charsets.h"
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
    const Face& face = library_face(library_face(face_name).has(c) ? face_name : kFullestFace);
    const float scale = 1000 / face.info().units_per_em;
    const Glyph glyph = face.glyph(c);
    glyphs.push_back({c, transformed(glyph.outline, Transform::scaling(scale)),
                      std::round(glyph.advance * scale)});
  }
  return glyphs;
}

DraftFont finished_font(std::string_view face, std::u32string_view samples,
                        std::u32string_view wanted) {
  const std::span<const Face> faces = library();
  Samples given;
  given.glyphs = glyphs_of(face, samples);
  std::u32string others = distinct(std::u32string(wanted));
  std::erase_if(others, [&](char32_t c) { return samples.find(c) != std::u32string_view::npos; });
  std::vector<Glyph> drawn = glyphs_of(face, characters_to_draw(others, given, faces));
  DraftFont font;
  for (const Glyph& glyph : drawn) font.certainty[glyph.character] = 0.9F;
  font.family = "Specimen";
  finish(font, given, others, std::move(drawn), faces);
  return kerned(std::move(font));
}

void write_font(const Path& file, const DraftFont& font) {
  if (format_of(file) == FontFormat::kUfoFolder) return write_ufo(file, ufo_files(font));
  write_file(file, to_bytes(font, format_of(file)));
}

}  // namespace fewfont
