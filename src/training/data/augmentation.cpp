#include "training/data/augmentation.h"

#include <numbers>

#include "core/text/hangul.h"
#include "core/text/letters.h"

namespace fewfont {
namespace {

constexpr float kHalfFrame = kFrameSize / 2.0F;

/// Pushes each node out along the mitre of its two legs, by `amount` in x and y.
Outline emboldened(const Outline& outline, Point amount) {
  Outline result = outline;
  for (std::size_t c = 0; c < outline.size(); ++c) {
    const Contour& contour = outline[c];
    for (std::size_t i = 0; i < contour.size(); ++i) {
      const Point in = unit(contour[i].at - contour[(i + contour.size() - 1) % contour.size()].at);
      const Point out = unit(contour[(i + 1) % contour.size()].at - contour[i].at);
      const Point mitre = (in + out) * (1 / std::max(1 + dot(in, out), 0.6F));
      result[c][i].at = contour[i].at + Point{-mitre.y * amount.x, mitre.x * amount.y};
    }
  }
  return result;
}

/// The stroke width of the face's last few characters of its own script.
float usual_stroke(const Face& face) {
  constexpr int kMeasured = 3;
  float sum = 0;
  int count = 0;
  for (auto c = face.characters().rbegin(); c != face.characters().rend() && count < kMeasured;
       ++c) {
    if (!is_typical(*c) || script_of(*c) != face.info().script) continue;
    sum += stroke_width(face.glyph(*c).outline);
    ++count;
  }
  return sum / std::max(count, 1);
}

int class_of(char32_t c) {
  return is_hangul_syllable(c) ? layout_of(jamo_of(c)) : static_cast<int>(kind_of(c));
}

}  // namespace

Augmentation::Augmentation(const Face& face, Random& random, float strength) : face_(&face) {
  const auto some = [&](float limit) { return random.around_zero(limit * strength); };
  const auto phase = [&] { return random.between(0, 2 * std::numbers::pi_v<float>); };
  const bool square = face.info().script != kLatin;
  linear_.x_scale = std::exp(some(0.3F));
  if (random.chance(square ? 0.5F : 0.25F)) linear_.slant = some(0.25F);
  // These two keep upright and level strokes straight, as print faces have them.
  waves_[0] = {{0, random.between(2, 5)}, phase(), {0, some(0.08F)}};
  if (square) waves_[1] = {{random.between(2, 5), 0}, phase(), {some(0.08F), 0}};
  if (square && random.chance(0.65F)) {
    tilt_ = some(0.16F);
    for (Wave& wave : std::span(waves_).subspan(2)) {
      wave = {{random.between(-3.5F, 3.5F), random.between(-3.5F, 3.5F)},
              phase(),
              {some(0.08F), some(0.08F)}};
    }
  }
  if (random.chance(0.5F)) {
    for (Transform& change : by_class_) {
      change.x_scale = std::exp(some(0.08F));
      if (face.info().script == kHangul) change.y_scale = std::exp(some(0.08F));
    }
  }
  if (strength > 0 && random.chance(0.6F)) {
    // Thinning would turn hairlines inside out, and much thickening would close counters.
    const float pixel = 1 / face.info().frames[face.info().script].scale;
    const float stroke = usual_stroke(face);
    const float growth =
        random.between(square ? -0.16F * stroke : 0, std::min(0.3F * stroke, pixel));
    const float contrast = some(0.7F);
    emboldening_ = Point{1 + contrast, 1 - contrast} * (growth * strength);
  }
}

Point Augmentation::moved(Point at) const {
  Point result = at;
  for (const Wave& wave : waves_) {
    result = result + wave.push * std::sin(dot(wave.frequency, at) + wave.phase);
  }
  result.y += tilt_ * result.x;
  return linear_(result);
}

Glyph Augmentation::glyph(char32_t character) const {
  Glyph glyph = face_->glyph(character);
  const Frame& frame = face_->info().frames[face_->info().script];
  const Transform to_half_frames =
      Transform::shifting(
          {-bounds(glyph.outline).centre().x, (frame.baseline - kHalfFrame) / frame.scale})
          .then(Transform::scaling(frame.scale / kHalfFrame));
  const Transform back = by_class_[class_of(character)].then(to_half_frames.inverse());
  Outline outline = emboldened(glyph.outline, emboldening_);
  for (Contour& contour : outline) {
    for (Node& node : contour) node.at = back(moved(to_half_frames(node.at)));
  }
  if (area(outline) > 0) {
    glyph.outline = std::move(outline);
    glyph.advance *= linear_.x_scale;
  }
  return glyph;
}

}  // namespace fewfont
