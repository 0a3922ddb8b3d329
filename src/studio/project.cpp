#include "studio/project.h"

#include "pipeline/typeface/sample_metrics.h"

namespace fewfont {

char32_t Upload::label_of(char32_t as_read) const {
  const auto found = labels.find(as_read);
  return found == labels.end() ? as_read : found->second;
}

std::vector<Glyph> Upload::glyphs() const {
  std::vector<Glyph> kept;
  for (const Glyph& glyph : read->glyphs) {
    if (const char32_t label = label_of(glyph.character); label != 0)
      kept.push_back({label, glyph.outline, glyph.advance});
  }
  std::ranges::sort(kept, {}, &Glyph::character);
  return kept;
}

void Project::add(Upload upload) {
  if (upload.read->font)
    std::erase_if(uploads, [](const Upload& other) { return other.read->font.has_value(); });
  // The font comes first, under everything else.
  const auto place = upload.read->font ? uploads.begin() : uploads.end();
  uploads.insert(place, std::move(upload));
}

void Project::swap_labels(char32_t a, char32_t b) {
  auto first = drawings.extract(a);
  auto second = drawings.extract(b);
  if (first) drawings[b] = std::move(first.mapped());
  if (second) drawings[a] = std::move(second.mapped());
  for (Upload& upload : uploads) {
    for (const Glyph& glyph : upload.read->glyphs) {
      const char32_t label = upload.label_of(glyph.character);
      if (label == a || label == b) upload.labels[glyph.character] = label == a ? b : a;
    }
  }
}

void Project::remove(char32_t character) {
  if (drawings.erase(character) > 0) return;
  for (auto upload = uploads.end(); upload != uploads.begin();) {
    const std::vector<Glyph>& glyphs = (--upload)->read->glyphs;
    const auto label = [&](const Glyph& glyph) { return upload->label_of(glyph.character); };
    const auto found = std::ranges::find(glyphs, character, label);
    if (found == glyphs.end()) continue;
    upload->labels[found->character] = 0;
    if (upload->glyphs().empty()) uploads.erase(upload);
    return;
  }
}

Samples Project::samples(std::span<const Face> library) const {
  Samples result;
  result.font.emplace().units_per_em = kDrawingEm;
  std::vector<Glyph> of_font;
  for (const Upload& upload : uploads) {
    std::ranges::copy(upload.read->notes, std::back_inserter(result.notes));
    if (!upload.read->font) continue;
    result.font = upload.read->font;
    of_font = upload.glyphs();
    if (!upload.labels.empty()) result.font->file = nullptr;
  }
  const float em = result.font->units_per_em;

  std::map<char32_t, Glyph> loose;
  const auto lay_over = [&](std::vector<Glyph> glyphs) {
    space_loose(glyphs, of_font, library);
    for (Glyph& glyph : glyphs) loose[glyph.character] = std::move(glyph);
  };
  for (const Upload& upload : uploads) {
    if (upload.read->font) continue;
    std::vector<Glyph> glyphs = upload.glyphs();
    place_pictures(glyphs, library, em);
    lay_over(std::move(glyphs));
  }
  std::vector<Glyph> drawn;
  for (const auto& [character, drawing] : drawings) {
    drawn.push_back(
        {character, transformed(outline_of(drawing), Transform::scaling(em / kDrawingEm))});
  }
  lay_over(std::move(drawn));

  if (std::erase_if(of_font, [&](const Glyph& glyph) { return loose.contains(glyph.character); }) >
      0)
    result.font->file = nullptr;
  result.glyphs = std::move(of_font);
  for (auto& [character, glyph] : loose) {
    result.font->joined.push_back(character);
    result.glyphs.push_back(std::move(glyph));
  }
  std::ranges::sort(result.glyphs, {}, &Glyph::character);
  return result;
}

}  // namespace fewfont
