#include "studio/uploads/uploaded_samples.h"

#include <ranges>

#include "core/base/median.h"
#include "core/pixels/grid.h"
#include "core/pixels/placement.h"
#include "input/handwriting/exemplars.h"
#include "pipeline/typeface/sample_metrics.h"

namespace fewfont {
namespace {

std::vector<Glyph> relabelled(const Upload& upload, std::span<const Glyph> glyphs) {
  std::vector<Glyph> kept;
  for (const Glyph& glyph : glyphs) {
    if (const char32_t label = upload.label_of(glyph.character); label != 0)
      kept.push_back({label, glyph.outline, glyph.advance});
  }
  std::ranges::stable_sort(kept, {}, &Glyph::character);
  return kept;
}

/// Glyphs that share a scale.
struct Batch {
  std::map<char32_t, Glyph> glyphs = {};
  /// Of the first of them, if each came in a picture of its own.
  struct Scale {
    float stroke, to_usual_size;
  };
  std::optional<Scale> scale = {};
  const SampleFont* sprites = nullptr;  // if they are pixel art, which comes placed and spaced
  bool is_writing = false;              // running text does too
  std::vector<Glyph> repeats = {};
};

bool are_sprites(const Samples& reading) {
  return reading.font && reading.font->name.empty();
}

Batch::Scale scale_of(std::span<const Glyph> glyphs, std::span<const Face> library) {
  constexpr std::size_t kMostMeasured = 16;
  glyphs = glyphs.first(std::min(glyphs.size(), kMostMeasured));
  std::vector<float> strokes;
  for (const Glyph& glyph : glyphs) strokes.push_back(stroke_width(glyph.outline));
  return {median(strokes), Exemplars(library, characters_of(glyphs)).usual_scale(glyphs)};
}

/// Pictures that come one by one are mostly cut from one source, and then their sizes must stay
/// as they are. Characters of one hand differ from their usual sizes, and a crowded one has thinner
/// strokes, but by less than this.
bool seem_of_one_source(Batch::Scale a, Batch::Scale b) {
  const auto ratio = [](float x, float y) { return std::max(x / y, y / x); };
  return ratio(a.stroke, b.stroke) < 1.45F && ratio(a.to_usual_size, b.to_usual_size) < 1.7F;
}

}  // namespace

UploadedSamples uploaded_samples(std::span<const Upload> uploads,
                                 std::span<const Samples* const> readings,
                                 std::span<const Face> library) {
  UploadedSamples result;
  const Upload* font_upload = nullptr;
  std::vector<Batch> batches;
  std::map<char32_t, std::size_t> batch_of;  // of the latest picture
  for (std::size_t i = 0; i < uploads.size(); ++i) {
    const Upload& upload = uploads[i];
    const Samples& reading = *readings[i];
    std::ranges::copy(reading.notes, std::back_inserter(result.notes));
    std::vector<Glyph> glyphs = relabelled(upload, reading.glyphs);
    if (reading.font && !are_sprites(reading)) {
      if (font_upload != nullptr)
        result.notes.push_back(font_upload->title + ": not used, since a later font covers it");
      font_upload = &upload;
      result.font = *reading.font;
      result.of_font = std::move(glyphs);
      if (!upload.labels.empty()) result.font.file = nullptr;
      continue;
    }
    if (glyphs.empty()) continue;
    Batch own{.is_writing = reading.writing.has_value(),
              .repeats = relabelled(upload, reading.repeats)};
    std::erase_if(own.repeats, [&](const Glyph& repeat) {
      return !std::ranges::binary_search(glyphs, repeat.character, {}, &Glyph::character);
    });
    if (own.is_writing) result.writing = reading.writing;
    if (are_sprites(reading)) own.sprites = &*reading.font;
    if (own.sprites == nullptr && !own.is_writing && own.repeats.empty() &&
        reading.glyphs.size() <= upload.files.size())
      own.scale = scale_of(glyphs, library);
    auto batch = std::ranges::find_if(batches, [&](const Batch& other) {
      return own.scale && other.scale && seem_of_one_source(*own.scale, *other.scale);
    });
    if (batch == batches.end()) batch = batches.insert(batch, std::move(own));
    for (Glyph& glyph : glyphs) {
      batch_of[glyph.character] = batch - batches.begin();
      result.sources[glyph.character] = upload.number;
      batch->glyphs[glyph.character] = std::move(glyph);
    }
  }
  for (const Glyph& glyph : result.of_font)
    result.sources.emplace(glyph.character, font_upload->number);

  // Sprites keep their pixels, unless they are to join a smooth font.
  std::optional<PixelGrid> grid;
  const auto first = std::ranges::find_if(batches, std::identity(), &Batch::sprites);
  if (first != batches.end()) {
    if (font_upload == nullptr) result.font = *first->sprites;
    grid = font_upload == nullptr ? PixelGrid{kPixelUnits}
                                  : find_grid(result.of_font, result.font.units_per_em);
  }
  for (std::size_t i = 0; i < batches.size(); ++i) {
    const auto values = std::views::values(batches[i].glyphs);
    std::vector<Glyph> glyphs(values.begin(), values.end());
    std::vector<Glyph>& repeats = batches[i].repeats;
    if (grid && batches[i].sprites != nullptr) {
      for (Glyph& glyph : glyphs)
        glyph = grid->glyph_of(glyph.character, PixelGrid{kPixelUnits}.pixels_of(glyph));
    } else if (batches[i].is_writing) {
      scale_glyphs(glyphs, result.font.units_per_em / kDrawingEm);
      scale_glyphs(repeats, result.font.units_per_em / kDrawingEm);
    } else {
      place_pictures(glyphs, library, result.font.units_per_em, repeats);
      space_loose(glyphs, result.of_font, library);
      space_repeats(repeats, glyphs);
    }
    std::ranges::copy_if(repeats, std::back_inserter(result.repeats),
                         [&](const Glyph& repeat) { return batch_of.at(repeat.character) == i; });
    for (Glyph& glyph : glyphs) {
      if (batch_of.at(glyph.character) == i) result.loose[glyph.character] = std::move(glyph);
    }
  }
  return result;
}

}  // namespace fewfont
