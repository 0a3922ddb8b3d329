#include "finishing/styling/restyler.h"

#include <numbers>

#include "core/base/spread.h"
#include "core/geometry/measures.h"
#include "core/text/script.h"
#include "core/tracing/topology.h"
#include "core/tracing/trace.h"
#include "finishing/styling/offset.h"

namespace fewfont {
namespace {

// Shares of the em.
constexpr float kPixel = 0.005F;
constexpr float kBodyHeight = 0.7F;
constexpr float kSlantPivot = 0.3F;
constexpr float kLeastAdvance = 0.02F;

constexpr std::size_t kMostMeasured = 16;
constexpr float kMostContrast = 5;
constexpr float kLeastEdgeKept = 0.88F;

std::vector<Outline> measured(std::span<const Glyph> samples) {
  std::vector<const Glyph*> typical;
  for (const Glyph& sample : samples) {
    if (is_typical(sample.character)) typical.push_back(&sample);
  }
  if (typical.empty()) typical = {&samples.front(), &samples.back()};
  std::vector<Outline> outlines;
  for (const std::size_t i : spread(typical.size(), kMostMeasured))
    outlines.push_back(typical[i]->outline);
  return outlines;
}

}  // namespace

Restyler::Restyler(const Styling& styling, std::span<const Glyph> samples, float units_per_em)
    : styling_(styling), em_(units_per_em) {
  if (styling.weight == 100) return;
  stroke_ = stroke_widths(measured(samples), kPixel * em_);
  stroke_.y = std::clamp(stroke_.y, stroke_.x / kMostContrast, stroke_.x * kMostContrast);
  growth_ = stroke_ * ((styling.weight / 100 - 1) / 2);
}

bool Restyler::survives(const Outline& before, const Outline& after) const {
  const int pieces = topology_of(before).pieces;
  const Topology left = topology_of(after);
  const float speck = growth_.x > 0 ? stroke_.x * stroke_.y : 0;
  if (left.holes < topology_of(before, speck).holes) return false;
  if (growth_.x > 0) return true;
  // A hairline with a free end can vanish without breaking anything, but it takes its edges along.
  const float expected = perimeter(before) + 4 * (growth_.x + growth_.y) * pieces;
  return left.pieces == pieces && perimeter(after) > kLeastEdgeKept * expected;
}

Outline Restyler::reweighted(const Outline& outline) const {
  Outline result = without_overlaps(outline);
  const Box box = bounds(result);
  Point done;
  for (const float share : {1.0F, 0.75F, 0.5F, 0.25F}) {
    Outline changed = offset(result, growth_ * share, kPixel * em_);
    if (!survives(result, changed)) continue;
    result = std::move(changed);
    done = growth_ * share;
    break;
  }
  // Scaling makes up the rest, so that the glyph still fits its advance and its height.
  const auto rest = [&](float size, float Point::* axis) {
    return std::clamp((size + 2 * growth_.*axis) / (size + 2 * done.*axis), 0.8F, 1.25F);
  };
  return transformed(
      std::move(result),
      Transform::shifting(box.centre() * -1)
          .then({rest(box.width(), &Point::x), rest(box.height(), &Point::y), 0, box.centre()}));
}

float Restyler::advance(float before) const {
  if (before == 0 || styling_ == Styling{}) return before;
  return std::max((before + 2 * growth_.x) * styling_.width / 100 + styling_.spacing / 100 * em_,
                  kLeastAdvance * em_);
}

Glyph Restyler::restyled(Glyph glyph) const {
  if (styling_ == Styling{}) return glyph;
  if (growth_.x != 0 && area(glyph.outline) != 0) glyph.outline = reweighted(glyph.outline);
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
