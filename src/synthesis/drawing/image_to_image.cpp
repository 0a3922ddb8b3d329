#include "synthesis/drawing/image_to_image.h"

#include "platform/threads.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

constexpr std::size_t kBatchSize = 8;
constexpr std::size_t kMostSamples = 16;

/// Moves the characters that it draws from `characters` to `drawn`. They are all of `script`.
void draw_script(const DrawingContext& context, Script script, std::u32string& characters,
                 ProgressCounter& counter, std::vector<DrawnGlyph>& drawn) {
  const ImageToImageModel& model = *context.model.image_to_image();
  std::vector<const Face*> faces;
  for (const Face& face : context.library) faces.push_back(&face);
  std::ranges::stable_partition(
      faces, [&](const Face* face) { return face->info().name == model.content_font(); });
  const std::vector<Glyph> references =
      reference_glyphs(context.samples, context.library, script, kMostSamples);
  for (const Face* face : faces) {
    const std::vector<Glyph> shared = glyphs_in(*face, references);
    const std::u32string taken = characters_in(*face, characters);
    if (shared.empty() || taken.empty()) continue;
    std::erase_if(characters, [&](char32_t c) { return face->has(c); });
    const FittedFace fitted(*face, shared, 0);
    const Outliner outliner(shared, fitted, context.spacer_for);
    const std::size_t start = drawn.size();
    drawn.resize(start + taken.size());
    parallel_for((taken.size() + kBatchSize - 1) / kBatchSize, [&](std::size_t batch) {
      std::size_t i = batch * kBatchSize;
      for (const FramedContent& one : model.draw(fitted, shared, taken.substr(i, kBatchSize))) {
        drawn[start + i] = outliner.glyph(one.field, one.to_pixels, fitted.glyph(taken[i]));
        drawn[start + i].contents = {face};
        counter.add(1);
        ++i;
      }
    });
  }
}

}  // namespace

std::vector<DrawnGlyph> draw_image_to_image(const DrawingContext& context,
                                            std::u32string& characters, ProgressCounter& counter) {
  PerScript<std::u32string> by_script;
  for (const char32_t c : characters) by_script[script_of(c)] += c;
  characters.clear();
  std::vector<DrawnGlyph> drawn;
  for (const Script script : kScripts) {
    if (!by_script[script].empty()) draw_script(context, script, by_script[script], counter, drawn);
    characters += by_script[script];
  }
  return drawn;
}

}  // namespace fewfont
