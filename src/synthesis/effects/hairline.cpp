// Strokes that are thinner than the model's pixels. They are thickened for it, and what it draws is
// thinned again, but never past its centre lines, so nothing breaks.
#include "core/geometry/centre_lines.h"
#include "core/geometry/field_frame.h"
#include "core/geometry/pen_trail.h"
#include "core/tracing/trace.h"
#include "synthesis/effects/effect.h"

namespace fewfont {
namespace {

// In the model's pixels: what hairlines are thickened to, the finest that are drawn, and the size
// up to which a piece of ink is a dot.
constexpr float kSafeWidth = 2.8F;
constexpr float kFinestHairline = 0.2F;
constexpr float kLargestDot = 7;
/// Where most strokes are thicker than this, they carry their hairlines through the model.
constexpr float kWidestMedian = 1.9F;
/// The shares of the edge that have thinner strokes than the thin and the thick ones.
constexpr float kThinShare = 0.25F;
constexpr float kThickShare = 0.85F;
constexpr float kMostEvenContrast = 1.6F;

/// The width of the ink behind each of some evenly spaced places on its edge.
void add_widths(const Outline& outline, float spacing, std::vector<float>& widths) {
  std::vector<std::pair<Point, Point>> edges;
  for (const Contour& contour : outline) {
    const Polygon polygon = flatten(contour, spacing / 100);
    for (std::size_t i = 0; i < polygon.size(); ++i)
      edges.emplace_back(polygon[i], polygon[(i + 1) % polygon.size()] - polygon[i]);
  }
  float next = 0;
  for (const auto& edge : edges) {
    const auto [start, along] = edge;
    const Point inward = unit({along.y, -along.x});
    while (next < length(along)) {
      const Point from = start + unit(along) * next;
      float nearest = std::numeric_limits<float>::max();
      for (const auto& [other_start, other] : edges) {
        const float turn = cross(other, inward);
        if (turn <= 0) continue;  // it does not face the ray
        const float share = cross(from - other_start, inward) / turn;
        const float distance = cross(other, other_start - from) / turn;
        if (share >= 0 && share <= 1 && distance > 0) nearest = std::min(nearest, distance);
      }
      widths.push_back(nearest);
      next += spacing;
    }
    next -= length(along);
  }
}

class Hairline : public Effect {
 public:
  Hairline(float pixel, float width, bool is_even)
      : pixel_(pixel),
        width_(width),
        growth_((kSafeWidth * pixel - width) / 2),
        is_even_(is_even) {}

  Outline plain(const Glyph& sample) const override {
    const float fine = pixel_ / 2;
    const FieldFrame frame(sample.outline, Transform::scaling(1 / fine), growth_ / fine + 2);
    Field field = frame.field(sample.outline, growth_ / fine + 3);
    for (float& value : field.values) value += growth_ / fine;
    return transformed(trace(field), frame.to_pixels.inverse());
  }

  std::optional<Outline> applied(const Outline& plain) const override {
    const float fine = std::min(width_ / 2.2F, pixel_ / 2);
    const FieldFrame frame(plain, Transform::scaling(1 / fine), pixel_ / fine + 2);
    // Strokes of one width would only show the model's wobble.
    Field field(frame.width, frame.height, -2);
    if (!is_even_) {
      field = frame.field(plain, growth_ / fine + 3);
      for (float& value : field.values) value -= growth_ / fine;
    }
    for (const CentreLine& line : centre_lines(plain, pixel_ / 2)) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        add_pen_trail(frame.to_pixels(line[i - 1].at), width_ / 2 / fine,
                      frame.to_pixels(line[i].at), width_ / 2 / fine, field);
      }
    }
    // A dot has to stay larger than a stroke to be seen.
    for (const Contour& contour : plain) {
      const Box box = bounds({contour});
      if (area(Outline{contour}) <= 0 || std::max(box.width(), box.height()) > kLargestDot * pixel_)
        continue;
      const float radius =
          std::min(std::min(box.width(), box.height()) - growth_, 5 * width_) / 2 / fine;
      add_pen_trail(frame.to_pixels(box.centre()), radius, frame.to_pixels(box.centre()), radius,
                    field);
    }
    return transformed(trace(field, {.tolerance = 0.25F}), frame.to_pixels.inverse());
  }

 private:
  float pixel_, width_, growth_;
  bool is_even_;
};

}  // namespace

std::unique_ptr<Effect> hairline_effect(const EffectEvidence& evidence) {
  if (is_textured(evidence)) return nullptr;
  std::vector<float> widths;
  for (const Glyph& sample : evidence.samples)
    add_widths(sample.outline, 4 * evidence.pixel, widths);
  if (widths.empty()) return nullptr;
  std::ranges::sort(widths);
  const auto quantile = [&](float share) { return widths[share * widths.size()]; };
  const float thin = quantile(kThinShare);
  const bool is_even = quantile(kThickShare) < kMostEvenContrast * thin;
  const bool is_hairline =
      thin <= kWidestHairline * evidence.pixel && quantile(0.5F) <= kWidestMedian * evidence.pixel;
  // Crowded characters come out lumpy and broken from strokes that letters still bear.
  const bool is_too_thin =
      evidence.is_for_squares && is_even && quantile(0.5F) < kSafeWidth * evidence.pixel;
  if (!is_hairline && !is_too_thin) return nullptr;
  const float width =
      std::max(quantile(is_even ? 0.5F : kThinShare / 2), kFinestHairline * evidence.pixel);
  return std::make_unique<Hairline>(evidence.pixel, width, is_even);
}

}  // namespace fewfont
