#include "finishing/styling/offset.h"

#include "core/base/median.h"
#include "core/geometry/field_frame.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

/// Cosines of the turn at a corner. A gentler one is part of a curve; a sharper one is rounded,
/// since its mitre would be a spike.
constexpr float kGentlestTurn = 0.82F;
constexpr float kSharpestTurn = -0.6F;

/// The tips that moving every edge left by `distance` would round off.
Outline mitres(const Outline& outline, float distance) {
  Outline tips;
  for (const Contour& contour : outline) {
    for (std::size_t i = 0; i < contour.size(); ++i) {
      const Point at = contour[i].at;
      const Point in = unit(at - contour[(i + contour.size() - 1) % contour.size()].at);
      const Point out = unit(contour[(i + 1) % contour.size()].at - at);
      const float turn = dot(in, out);
      if (!contour[i].on_curve || cross(in, out) * distance >= 0 || turn > kGentlestTurn ||
          turn < kSharpestTurn) {
        continue;
      }
      const Point first = Point{-in.y, in.x} * distance;
      const Point second = Point{-out.y, out.x} * distance;
      Outline tip = {
          {{at}, {at + first}, {at + (first + second) * (1 / (1 + turn))}, {at + second}}};
      orient(tip);
      tips.push_back(std::move(tip.front()));
    }
  }
  return tips;
}

void add_runs(int lines, int length, const auto& value_at, std::vector<float>& runs) {
  for (int line = 0; line < lines; ++line) {
    float start = 0;
    for (int i = 1; i < length; ++i) {
      const float before = value_at(line, i - 1);
      const float here = value_at(line, i);
      if ((before > 0) == (here > 0)) continue;
      const float edge = i + before / (before - here);
      if (before > 0) runs.push_back(edge - start);
      start = edge;
    }
  }
}

}  // namespace

Outline offset(const Outline& outline, Point by, float pixel) {
  // Stretching the height makes the two distances one.
  const float distance = by.x / pixel;
  const FieldFrame frame(outline, {1 / pixel, by.x / by.y / pixel},
                         2.5F * std::max(distance, 0.F) + 2);
  Field field = frame.field(outline, std::abs(distance) + 3);
  const Field tips = distance_field(mitres(transformed(outline, frame.to_pixels), distance),
                                    frame.width, frame.height, 3);
  for (std::size_t i = 0; i < field.values.size(); ++i) {
    float& value = field.values[i];
    value = distance > 0 ? std::max(value + distance, tips.values[i])
                         : std::min(value + distance, -tips.values[i]);
  }
  return transformed(trace(field), frame.to_pixels.inverse());
}

Point stroke_widths(std::span<const Outline> outlines, float pixel) {
  std::vector<float> across;
  std::vector<float> upward;
  for (const Outline& outline : outlines) {
    const FieldFrame frame(outline, Transform::scaling(1 / pixel), 2);
    const Field field = frame.field(outline, 2);
    add_runs(field.height, field.width, [&](int y, int x) { return field.at(x, y); }, across);
    add_runs(field.width, field.height, [&](int x, int y) { return field.at(x, y); }, upward);
  }
  if (across.empty() || upward.empty()) return {pixel, pixel};
  return Point{median(std::move(across)), median(std::move(upward))} * pixel;
}

}  // namespace fewfont
