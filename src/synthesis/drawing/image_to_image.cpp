#include "synthesis/drawing/image_to_image.h"

#include "platform/threads.h"
#include "synthesis/drawing/outliner.h"
#include "synthesis/library/search.h"
#include "training/data/alphabets.h"
namespace fewfont {
namespace {

constexpr std::size_t kBatchSize = 8;
constexpr std::size_t kMostSamples = 16;

}  // namespace

Drawn draw_image_to_image(const ImageToImageModel& image_to_image, std::span<const Face> library,
                          std::span<const Glyph> samples, std::u32string& characters,
                          ProgressCounter& counter) {
  std::vector<const Face*> faces;
  for (const Face& face : library) faces.push_back(&face);
  std::ranges::stable_partition(
      faces, [&](const Face* face) { return face->info().name == image_to_image.content_font(); });
  const std::vector<Glyph> references =
      reference_glyphs(samples, library, main_script(characters), kMostSamples);
  Drawn drawn;
  for (const Face* face : faces) {
    const std::vector<Glyph> shared = glyphs_in(*face, references);
    const std::u32string taken = characters_in(*face, characters);
    if (shared.empty() || taken.empty()) continue;
    std::erase_if(characters, [&](char32_t c) { return face->has(c); });
    const FittedFace fitted(*face, shared, 0);
    const Outliner outliner(shared, fitted);
    const std::size_t start = drawn.glyphs.size();
    drawn.glyphs.resize(start + taken.size());
    for (const char32_t c : taken) drawn.contents[c] = {face};
    // These networks give no sign of their doubt.
    for (const char32_t c : taken) drawn.certainty[c] = 0;
    parallel_for((taken.size() + kBatchSize - 1) / kBatchSize, [&](std::size_t batch) {
      std::size_t i = batch * kBatchSize;
      for (const auto& [field, to_pixels] :
           image_to_image.draw(fitted, shared, taken.substr(i, kBatchSize))) {
        drawn.glyphs[start + i] = outliner.glyph(field, to_pixels, fitted.glyph(taken[i]));
        counter.add(1);
        ++i;
      }
    });
  }
  return drawn;
}

}  // namespace fewfont
