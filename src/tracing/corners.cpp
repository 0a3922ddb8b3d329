#include "tracing/corners.h"

#include <optional>

namespace fewfont {
namespace {

constexpr float kArm = 1.5F;         // over which a turn is measured
constexpr float kLeastTurn = 0.65F;  // radians
/// A corner turns as much over short arms as over long ones; an arc, half as much.
constexpr float kLeastSharpness = 0.62F;
constexpr float kCutLength = 1.0F;  // of each side, that sampling may have moved
constexpr float kFarthestTip = 0.9F;

float turn_at(const Polygon& polygon, int i, float arm) {
  const Point in = polygon[i] - point_along(polygon, i, -arm);
  const Point out = point_along(polygon, i, arm) - polygon[i];
  // Most points are on gentle curves, and need no arc tangent.
  if (std::abs(cross(in, out)) < 0.3F * dot(in, out)) return 0;
  return std::abs(std::atan2(cross(in, out), dot(in, out)));
}

/// Calls `visit` with each point less than `distance` along the polygon from point `from`.
void for_each_near(const Polygon& polygon, int from, float distance, const auto& visit) {
  const int count = static_cast<int>(polygon.size());
  for (const int step : {1, count - 1}) {
    float walked = 0;
    for (int i = from, next = (i + step) % count; next != from;
         i = next, next = (i + step) % count) {
      walked += length(polygon[next] - polygon[i]);
      if (walked >= distance) break;
      visit(next);
    }
  }
}

std::optional<Point> tip_of(const Polygon& polygon, int corner) {
  const Point before = point_along(polygon, corner, -kCutLength);
  const Point after = point_along(polygon, corner, kCutLength);
  const Point in = before - point_along(polygon, corner, -kCutLength - 1);
  const Point out = point_along(polygon, corner, kCutLength + 1) - after;
  const float sine = cross(in, out);
  if (std::abs(sine) < 0.2F) return std::nullopt;
  const Point tip = before + in * (cross(after - before, out) / sine);
  if (length(tip - polygon[corner]) > kFarthestTip) return std::nullopt;
  return tip;
}

}  // namespace

Point point_along(const Polygon& polygon, int from, float distance) {
  const int count = static_cast<int>(polygon.size());
  float left = std::abs(distance);
  for (int steps = 0; steps < count; ++steps) {
    int next = distance > 0 ? from + 1 : from - 1;
    if (next == count) next = 0;
    if (next < 0) next = count - 1;
    const float edge = length(polygon[next] - polygon[from]);
    if (edge >= left) return lerp(polygon[from], polygon[next], left / edge);
    left -= edge;
    from = next;
  }
  return polygon[from];
}

CorneredPolygon find_corners(Polygon polygon) {
  const int count = static_cast<int>(polygon.size());
  std::vector<float> turns(count);
  for (int i = 0; i < count; ++i) turns[i] = turn_at(polygon, i, kArm);
  std::vector<bool> is_corner(count, false);
  for (int i = 0; i < count; ++i) {
    if (turns[i] < kLeastTurn || turns[i] < kLeastSharpness * turn_at(polygon, i, 2 * kArm))
      continue;
    bool sharpest = true;
    for_each_near(polygon, i, kArm, [&](int j) {
      if (turns[j] > turns[i] || is_corner[j]) sharpest = false;
    });
    is_corner[i] = sharpest;
  }
  return {std::move(polygon), std::move(is_corner)};
}

CorneredPolygon restore_tips(const CorneredPolygon& polygon) {
  const int count = static_cast<int>(polygon.points.size());
  Polygon moved = polygon.points;
  std::vector<bool> cut(count, false);
  for (int i = 0; i < count; ++i) {
    const std::optional<Point> tip =
        polygon.is_corner[i] ? tip_of(polygon.points, i) : std::nullopt;
    if (!tip) continue;
    moved[i] = *tip;
    for_each_near(polygon.points, i, kCutLength, [&](int j) { cut[j] = !polygon.is_corner[j]; });
  }
  CorneredPolygon restored;
  for (int i = 0; i < count; ++i) {
    if (cut[i]) continue;
    restored.points.push_back(moved[i]);
    restored.is_corner.push_back(polygon.is_corner[i]);
  }
  return restored;
}

}  // namespace fewfont
