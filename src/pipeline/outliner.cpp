#include "pipeline/outliner.h"

#include "tracing/trace.h"

namespace fewfont {
namespace {

constexpr float kLeastInkKept = 0.4F;

Spacing spacing_for(std::span<const Glyph> samples, const FittedFace& fitted) {
  std::vector<Glyph> contents;
  for (const Glyph& sample : samples) contents.push_back(fitted.glyph(sample.character));
  return {samples, contents};
}

}  // namespace

Outliner::Outliner(std::span<const Glyph> samples, const FittedFace& fitted)
    : spacing_(spacing_for(samples, fitted)) {}

Glyph Outliner::glyph(const Field& drawn, const Transform& to_pixels, const Glyph& content) const {
  Outline outline = transformed(trace(drawn), to_pixels.inverse());
  const Box box = bounds(outline);
  const Box expected = bounds(content.outline);
  // The painter can rub out a mark that is much smaller than any it has learned from.
  if (box.empty() ||
      box.width() + box.height() < kLeastInkKept * (expected.width() + expected.height())) {
    outline = content.outline;
  }
  return spacing_.spaced(std::move(outline), content);
}

}  // namespace fewfont
