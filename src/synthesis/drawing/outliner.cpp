#include "synthesis/drawing/outliner.h"

namespace fewfont {
namespace {

constexpr float kLeastInkKept = 0.4F;

float pixel_for(std::span<const Glyph> samples, const FittedFace& fitted) {
  return fitted.scale() / fitted.face().info().frames[script_of(samples.front().character)].scale;
}

Spacing spacing_for(std::span<const Glyph> samples, const FittedFace& fitted) {
  std::vector<Glyph> contents;
  for (const Glyph& sample : samples) contents.push_back(fitted.glyph(sample.character));
  for (const char32_t c : kSpacingReferences) {
    if (fitted.face().has(c)) contents.push_back(fitted.glyph(c));
  }
  return {samples, contents, fitted.scale() * fitted.face().info().units_per_em};
}

}  // namespace

Outliner::Outliner(std::span<const Glyph> samples, const FittedFace& fitted)
    : regularity_(regularity_of(samples, pixel_for(samples, fitted))),
      spacing_(spacing_for(samples, fitted)) {}

Glyph Outliner::glyph(const Field& drawn, const Transform& to_pixels, const Glyph& content) const {
  TraceOptions options = regularity_.trace_options();
  const float fineness = static_cast<float>(drawn.width) / kFrameSize;
  options.tolerance *= std::max(1.0F, fineness);
  options.least_area *= fineness * fineness;
  Outline outline = transformed(trace(drawn, options), to_pixels.inverse());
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
