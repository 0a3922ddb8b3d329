#include "core/tracing/curves.h"

#include "core/tracing/spline_fit.h"

namespace fewfont {
namespace {

using Axis = float Point::*;

/// An extreme is too flat for its highest point to say where it is, so this takes the middle of
/// its cap. `sign` is 1 for a maximum, and the cap stays within [low, high].
CurveEnd extreme_near(const auto& ring, int peak, Axis axis, float sign, int low, int high,
                      float depth) {
  const auto in_cap = [&](int i) { return sign * (ring[peak].*axis - ring[i].*axis) < depth; };
  int from = peak;
  int to = peak;
  while (from > low && in_cap(from - 1)) --from;
  while (to < high && in_cap(to + 1)) ++to;
  const int index = (from + to) / 2;
  Point at = lerp(ring[index], ring[(from + to + 1) / 2], 0.5F);
  at.*axis = (ring[peak].*axis + ring[index].*axis) / 2;
  Point tangent = ring[to + 1] - ring[from - 1];
  tangent.*axis = 0;
  return {index, at, unit(tangent)};
}

/// Appends each place where the ring turns back along the axis by more than `least`.
void add_extremes(std::vector<CurveEnd>& extremes, const Polygon& points, const CurveEnd& start,
                  const CurveEnd& end, Axis axis, float least) {
  const auto value = [&](int i) {
    if (i < start.index) return start.at.*axis;
    return (i > end.index ? end.at : points[i]).*axis;
  };
  float sign = 0;
  int peak = start.index - 1;
  for (int i = start.index; i <= end.index + 1; ++i) {
    const float gain = value(i) - value(peak);
    if (sign * gain > 0) {
      peak = i;
    } else if (std::abs(gain) > least) {
      if (sign != 0)
        extremes.push_back(
            extreme_near(points, peak, axis, sign, start.index, end.index, least / 2));
      sign = gain > 0 ? 1 : -1;
      peak = i;
    }
  }
}

void append_monotonic(Contour& contour, const Polygon& points, const CurveEnd& start,
                      const CurveEnd& end, float tolerance) {
  constexpr int kShortestToSplit = Ring::steps(4);
  const int steps = end.index - start.index;
  if (steps < 0) return;
  // The eye judges a small curve by its size.
  const float allowed = std::min(tolerance, 0.45F * tolerance + 0.02F * length(end.at - start.at));
  Spline best;
  for (int controls = 1; controls <= kMostControls && controls <= 1 + steps / 3; ++controls) {
    const Spline spline = fit_spline(points, start, end, controls);
    if (spline.error < 0.8F * best.error || spline.error <= allowed) best = spline;
    if (best.error <= allowed) break;
  }
  if (best.error <= tolerance || steps < kShortestToSplit) {
    for (int i = 0; i < best.count; ++i) contour.push_back({best.controls[i], false});
    return;
  }
  const int index = start.index + steps / 2;
  const int arm = std::min(steps / 6, 3);
  const CurveEnd middle{index, points[index], unit(points[index + arm] - points[index - arm])};
  append_monotonic(contour, points, start, middle, tolerance);
  contour.push_back({middle.at});
  append_monotonic(contour, points, middle, end, tolerance);
}

/// The ring's points from one before `start` to one after `end`. Where a line beside them has been
/// moved, they follow it for a while.
Polygon points_between(const Ring& ring, const CurveEnd& start, const CurveEnd& end) {
  const float fade = std::clamp(end.index - start.index, 1, Ring::steps(16));
  const auto moved = [&](const CurveEnd& e) { return e.tangent ? e.at - ring[e.index] : Point{}; };
  const auto share = [&](int steps) {
    const float left = std::clamp(1 - steps / fade, 0.0F, 1.0F);
    return left * left * (3 - 2 * left);
  };
  Polygon points;
  points.reserve(end.index - start.index + 3);
  for (int i = start.index - 1; i <= end.index + 1; ++i) {
    points.push_back(ring[i] + moved(start) * share(i - start.index) +
                     moved(end) * share(end.index - i));
  }
  return points;
}

}  // namespace

void append_curves(Contour& contour, const Ring& ring, CurveEnd start, CurveEnd end,
                   float tolerance) {
  if (end.index < start.index) return;
  const Polygon points = points_between(ring, start, end);
  end.index -= start.index - 1;
  start.index = 1;
  std::vector<CurveEnd> stops;
  for (const Axis axis : {&Point::x, &Point::y})
    add_extremes(stops, points, start, end, axis, tolerance);
  std::ranges::stable_sort(stops, {}, &CurveEnd::index);
  for (const CurveEnd& stop : stops) {
    if (std::min(length(stop.at - start.at), length(stop.at - end.at)) < Ring::kStep) continue;
    append_monotonic(contour, points, start, stop, tolerance);
    contour.push_back({stop.at});
    start = stop;
  }
  append_monotonic(contour, points, start, end, tolerance);
}

CurveEnd top_of(const Ring& ring, float tolerance) {
  int peak = 0;
  for (int i = 1; i < ring.size(); ++i) peak = ring[i].y > ring[peak].y ? i : peak;
  const int room = ring.size() / 4;
  return extreme_near(ring, peak, &Point::y, 1, peak - room, peak + room, tolerance / 2);
}

}  // namespace fewfont
