#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

/// The share of a squeeze that the strokes' width is spared. In dense ink it would all come out of
/// the gaps, and close them.
float firmness_of(const Outline& outline) {
  constexpr float kOpen = 0.4F;  // shares of the bounds that are ink
  constexpr float kDense = 0.6F;
  const Box box = bounds(outline);
  const float density = area(outline) / (box.width() * box.height());
  return std::clamp((kDense - density) / (kDense - kOpen), 0.0F, 1.0F);
}

/// The width of the strokes is taken to be the same everywhere.
Outline stretched(const Outline& outline, Point scale) {
  const float half = stroke_width(outline) / 2;
  const float firmness = firmness_of(outline);
  const Point kept = {std::lerp(std::min(scale.x, 1.0F), 1.0F, firmness),
                      std::lerp(std::min(scale.y, 1.0F), 1.0F, firmness)};
  Outline result = outline;
  for (std::size_t c = 0; c < outline.size(); ++c) {
    const Contour& contour = outline[c];
    for (std::size_t i = 0; i < contour.size(); ++i) {
      const Point at = contour[i].at;
      const Point in = unit(at - contour[(i + contour.size() - 1) % contour.size()].at);
      const Point out = unit(contour[(i + 1) % contour.size()].at - at);
      const Point mitre =
          Point{-in.y - out.y, in.x + out.x} * (1 / std::max(1 + dot(in, out), 0.5F));
      const Point outward =
          Point{std::clamp(mitre.x, -1.0F, 1.0F), std::clamp(mitre.y, -1.0F, 1.0F)} * half;
      const Point centre = at - outward;
      result[c][i].at = Point{centre.x * scale.x, centre.y * scale.y} +
                        Point{outward.x * kept.x, outward.y * kept.y};
    }
  }
  return result;
}

/// For a growth of its bounds.
Point scale_for(const Outline& outline, Point growth) {
  constexpr float kLeastSize = 2;  // strokes
  const Box box = bounds(outline);
  const float stroke = stroke_width(outline);
  const auto ratio = [&](float size, float more) {
    if (size < kLeastSize * stroke) return 1.0F;
    return std::max(0.4F, 1 + more / (size - stroke * (more < 0 ? firmness_of(outline) : 1)));
  };
  return {ratio(box.width(), growth.x), ratio(box.height(), growth.y)};
}

Point growth_between(const Box& from, const Box& to) {
  return {to.width() - from.width(), to.height() - from.height()};
}

Point rounded_to(Point p, float step) {
  return Point{std::round(p.x / step), std::round(p.y / step)} * step;
}

}  // namespace

Outline fitted_to(const Outline& outline, const Box& box, float step) {
  const Box own = bounds(outline);
  // Both sides of a box share a change of its size.
  const Point growth = rounded_to(growth_between(own, box), 2 * step);
  const Point shift = rounded_to(box.centre() - own.centre(), step);
  if (growth == Point{}) return transformed(outline, Transform::shifting(rounded_to(shift, 1)));
  const Outline resized = stretched(outline, scale_for(outline, growth));
  return transformed(
      resized, Transform::shifting(rounded_to(own.centre() + shift - bounds(resized).centre(), 1)));
}

float distortion(const Outline& outline, const Box& box) {
  const Point scale = scale_for(outline, growth_between(bounds(outline), box));
  return std::max({scale.x, scale.y, 1 / scale.x, 1 / scale.y});
}

}  // namespace fewfont
