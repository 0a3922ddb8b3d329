#include "studio/sample_maker.h"

#include "pipeline/typeface/sample_metrics.h"
#include "platform/threads.h"

namespace fewfont {

Samples SampleMaker::samples(const Project& project, const UploadedSamples& uploaded,
                             std::span<const Face> library) {
  const float pen = project.pen.value_or(kUsualPen);
  std::erase_if(traced_,
                [&](const auto& entry) { return !project.drawings.contains(entry.first); });
  std::vector<Traced*> stale;
  for (const auto& [character, drawing] : project.drawings) {
    Traced& traced = traced_[character];
    if (traced.drawing == drawing && traced.pen == pen) continue;
    traced = {drawing, pen, {}};
    stale.push_back(&traced);
  }
  parallel_for(stale.size(),
               [&](std::size_t i) { stale[i]->outline = outline_of(*stale[i]->drawing, pen); });

  Samples result{{}, uploaded.font};
  const Transform to_em = Transform::scaling(uploaded.font.units_per_em / kDrawingEm);
  for (const auto& [character, traced] : traced_)
    result.glyphs.push_back({character, transformed(traced.outline, to_em)});
  space_loose(result.glyphs, uploaded.of_font, library);
  for (const auto& [character, glyph] : uploaded.loose) {
    if (!traced_.contains(character)) result.glyphs.push_back(glyph);
  }
  std::ranges::copy_if(uploaded.repeats, std::back_inserter(result.repeats),
                       [&](const Glyph& repeat) { return !traced_.contains(repeat.character); });
  result.writing = uploaded.writing;
  SampleFont& font = *result.font;
  font.joined = characters_of(result.glyphs);
  std::ranges::sort(font.joined);
  for (const Glyph& glyph : uploaded.of_font) {
    if (std::ranges::binary_search(font.joined, glyph.character)) {
      font.file = nullptr;
    } else {
      result.glyphs.push_back(glyph);
    }
  }
  std::ranges::sort(result.glyphs, {}, &Glyph::character);
  return result;
}

}  // namespace fewfont
