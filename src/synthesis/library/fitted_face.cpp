#include "synthesis/library/fitted_face.h"

#include "synthesis/library/rendering.h"

namespace fewfont {
namespace {

constexpr float kSideMargin = 9;  // pixels left free, since the result may outgrow its content
constexpr float kTopMargin = 5;
constexpr float kFlat = 0.35F;
constexpr float kNarrowest = 0.45F;
constexpr float kWidest = 1.9F;
constexpr float kMostThinning = 0.36F;   // of the stroke width, on each side
constexpr float kMostThickening = 7.0F;  // pixels

/// Means over some glyphs.
struct MeanMetrics {
  float height = 0, width = 0, middle = 0, stroke = 0;

  void add(const Outline& outline, float share) {
    const Box box = bounds(outline);
    height += box.height() * share;
    width += box.width() * share;
    middle += box.centre().y * share;
    stroke += stroke_width(outline) * share;
  }

  /// The size between the strokes' centre lines, which thickening does not change.
  float bare(float size) const { return std::max(size - stroke, size / 2); }
};

/// The least change that brings a box, in pixels, inside the margins.
Transform squeeze(const Box& box, float growth) {
  const float low = kTopMargin + growth;
  const float high = kFrameSize - low;
  Transform change{std::min(1.0F, (kFrameSize - 2 * (kSideMargin + growth)) / box.width()),
                   std::min(1.0F, (high - low) / box.height())};
  change.shift.y = std::max(0.0F, low - box.bottom * change.y_scale) -
                   std::max(0.0F, box.top * change.y_scale - high);
  return change;
}

}  // namespace

FittedFace::FittedFace(const Face& face, std::span<const Glyph> samples, float slant)
    : face_(&face) {
  MeanMetrics theirs;
  MeanMetrics ours;
  for (const Glyph& sample : samples) {
    theirs.add(transformed(sample.outline, {.slant = -slant}), 1.0F / samples.size());
    ours.add(face.glyph(sample.character).outline, 1.0F / samples.size());
  }
  // The height of a flat sample, such as 一, is only its stroke's weight.
  const float scale = ours.height < kFlat * ours.width
                          ? theirs.width / ours.width
                          : theirs.bare(theirs.height) / ours.bare(ours.height);
  // One narrow sample, an I say, tells little of the width: lean on the height as well.
  const float doubt = 0.15F * theirs.height / samples.size();
  const float widening =
      std::clamp((theirs.bare(theirs.width) + doubt) / (ours.bare(ours.width) * scale + doubt),
                 kNarrowest, kWidest);
  to_samples_ = {scale * widening, scale, scale * slant, {0, theirs.middle - ours.middle * scale}};
  const float stroke = ours.stroke * scale * std::sqrt(widening);
  thickening_ = std::max((theirs.stroke - stroke) / 2, -kMostThinning * stroke);
}

Glyph FittedFace::glyph(char32_t character) const {
  Glyph glyph = face_->glyph(character);
  glyph.outline = transformed(std::move(glyph.outline), to_samples_);
  glyph.advance *= to_samples_.x_scale;
  return glyph;
}

FramedContent FittedFace::framed(char32_t character) const {
  Transform to_pixels = samples_frame(*this, character, kFrameSize);
  const float growth = std::min(thickening_ * to_pixels.y_scale, kMostThickening);
  const Outline outline = glyph(character).outline;
  to_pixels = to_pixels.then(squeeze(bounds(transformed(outline, to_pixels)), growth));
  Field field = centred_field(outline, to_pixels, kFrameSize, kFieldReach + std::abs(growth));
  for (float& value : field.values) value = std::clamp(value + growth, -kFieldReach, kFieldReach);
  return {std::move(field), to_pixels};
}

FieldPair FittedFace::paired(const Glyph& glyph) const {
  FramedContent content = framed(glyph.character);
  return {centred_field(glyph.outline, content.to_pixels, kFrameSize, kFieldReach),
          std::move(content.field)};
}

}  // namespace fewfont
