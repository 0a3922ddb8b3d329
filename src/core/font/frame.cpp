#include "core/font/frame.h"

namespace fewfont {
namespace {

constexpr PerScript<Extent> kUsualInEms = {{{0, 0.7F}, {-0.07F, 0.87F}, {-0.07F, 0.9F}}};

bool sets_the_frame(char32_t c) {
  return is_hangul_syllable(c) || is_ideograph(c) || (c >= 'A' && c <= 'Z' && c != 'J' && c != 'Q');
}

}  // namespace

PerScript<Frame> measure_frames(std::span<const Glyph> glyphs, float units_per_em) {
  PerScript<Extent> sums{};
  PerScript<int> counts{};
  for (const Glyph& glyph : glyphs) {
    if (!sets_the_frame(glyph.character)) continue;
    const Script script = script_of(glyph.character);
    const Box box = bounds(glyph.outline);
    sums[script].bottom += box.bottom;
    sums[script].height += box.height();
    ++counts[script];
  }
  PerScript<Frame> frames;
  for (const Script script : kScripts) {
    const bool measured = counts[script] > 0;
    const Extent& extent = measured ? sums[script] : kUsualInEms[script];
    const float to_units = measured ? 1.0F / counts[script] : units_per_em;
    const float scale = kFrameExtents[script].height / (extent.height * to_units);
    frames[script] = {scale, kFrameExtents[script].bottom - extent.bottom * to_units * scale};
  }
  return frames;
}

}  // namespace fewfont
