#include "styling/restyler.h"

#include <numbers>

#include "base/script.h"
#include "styling/offset.h"
#include "tracing/trace.h"

namespace fewfont {
namespace {

// Shares of the em.
constexpr float kPixel = 0.005F;
constexpr float kBodyHeight = 0.7F;
constexpr float kSlantPivot = 0.3F;
constexpr float kLeastAdvance = 0.02F;

constexpr std::size_t kMostMeasured = 16;
constexpr float kMostContrast = 5;

std::vector<Outline> measured(std::span<const Glyph> samples) {
  std::vector<const Glyph*> typical;
  for (const Glyph& sample : samples) {
    if (is_typical(sample.character)) typical.push_back(&sample);
  }
  if (typical.empty()) typical = {&samples.front(), &samples.back()};
  const std::size_t count = std::min(typical.size(), kMostMeasured);
  std::vector<Outline> outlines;
  for (std::size_t i = 0; i < count; ++i)
    outlines.push_back(typical[i * typical.size() / count]->outline);
  return outlines;
}

/// With `sign` 1 the pieces of ink, and with -1 the holes, that are larger than `least_area`.
std::ptrdiff_t count_contours(const Outline& outline, float sign, float least_area) {
  return std::ranges::count_if(
      outline, [&](const Contour& contour) { return sign * area(Outline{contour}) > least_area; });
}

}  // namespace

Restyler::Restyler(const Styling& styling, std::span<const Glyph> samples, float units_per_em)
    : styling_(styling), em_(units_per_em) {
  if (styling.weight == 100) return;
  stroke_ = stroke_widths(measured(samples), kPixel * em_);
  stroke_.y = std::clamp(stroke_.y, stroke_.x / kMostContrast, stroke_.x * kMostContrast);
  growth_ = stroke_ * ((styling.weight / 100 - 1) / 2);
}

Outline Restyler::reweighted(const Outline& outline) const {
  Outline clean = without_overlaps(outline);
  const float counter_area = stroke_.x * stroke_.y;
  const auto survives = [&](const Outline& changed) {
    if (growth_.x > 0)
      return count_contours(changed, -1, 0) >= count_contours(clean, -1, counter_area);
    return count_contours(changed, 1, 0) == count_contours(clean, 1, 0);
  };
  for (const float share : {1.0F, 0.75F, 0.5F, 0.25F}) {
    Outline changed = offset(clean, growth_ * share, kPixel * em_);
    if (survives(changed)) return changed;
  }
  return clean;
}

float Restyler::advance(float before) const {
  if (before == 0 || styling_ == Styling{}) return before;
  return std::max((before + 2 * growth_.x) * styling_.width / 100 + styling_.spacing / 100 * em_,
                  kLeastAdvance * em_);
}

Glyph Restyler::restyled(Glyph glyph) const {
  if (styling_ == Styling{}) return glyph;
  if (growth_.x != 0 && !glyph.outline.empty()) glyph.outline = reweighted(glyph.outline);
  const float height = kBodyHeight * em_;
  const float lean = std::tan(styling_.slant * std::numbers::pi_v<float> / 180);
  const float after = advance(glyph.advance);
  const Transform change =
      Transform::shifting({-glyph.advance / 2, growth_.y})
          .then({styling_.width / 100, height / (height + 2 * growth_.y)})
          .then({.slant = lean, .shift = {after / 2 - lean * kSlantPivot * em_, 0}});
  return {glyph.character, transformed(std::move(glyph.outline), change), after};
}

}  // namespace fewfont
