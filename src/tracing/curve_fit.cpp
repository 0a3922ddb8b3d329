#include "tracing/curve_fit.h"

#include <optional>
#include <span>

namespace fewfont {
namespace {

using Run = std::span<const Point>;
using Tangent = std::optional<Point>;  // none where the curve may take any direction

constexpr float kTangentArm = 1.5F;
constexpr int kShortestGuidingLine = 5;  // points

bool line_fits(Run run, float tolerance) {
  const Point along = unit(run.back() - run.front());
  const float chord = length(run.back() - run.front());
  return chord > 0 && std::ranges::all_of(run, [&](Point p) {
           const float progress = dot(along, p - run.front());
           return std::abs(cross(along, p - run.front())) <= tolerance && progress >= -tolerance &&
                  progress <= chord + tolerance;
         });
}

/// With both tangents given, the control point is where they meet. Otherwise the curve takes the
/// run's area, two thirds of its triangle, and if still free its centroid, (2 A + C + 2 B) / 5.
Point control_point(Run run, Tangent out, Tangent in) {
  const Point start = run.front();
  const Point chord = run.back() - start;
  if (out && in) return start + *out * (cross(chord, *in) / cross(*out, *in));
  float double_area = 0;
  Point moment;
  for (std::size_t i = 2; i < run.size(); ++i) {
    const float piece = cross(run[i - 1] - start, run[i] - start);
    double_area += piece;
    moment = moment + (run[i - 1] + run[i] - start * 2) * (piece / 3);
  }
  if (out) return start + *out * (1.5F * double_area / cross(*out, chord));
  if (in) return run.back() + *in * (1.5F * double_area / cross(*in, chord));
  return start + moment * (5 / double_area) - chord * 2;
}

/// In barycentric coordinates (u, v, w) the parabola is v^2 = 4 u w, and that function over its
/// gradient is the distance to first order. Degenerate control points give NaN, and fail.
bool curve_fits(Run run, Point control, float tolerance) {
  const Point lead = control - run.front();
  const Point chord = run.back() - run.front();
  const float progress = dot(lead, chord) / dot(chord, chord);
  if (!(progress > 0.05F && progress < 0.95F && dot(lead, lead) < 2 * dot(chord, chord)))
    return false;
  const float inverse = 1 / cross(lead, chord);
  const Point to_v = Point{chord.y, -chord.x} * inverse;
  const Point to_w = Point{-lead.y, lead.x} * inverse;
  return std::ranges::all_of(run, [&](Point p) {
    const float v = dot(to_v, p - run.front());
    const float w = dot(to_w, p - run.front());
    const float u = 1 - v - w;
    const float value = v * v - 4 * u * w;
    const Point gradient = to_v * (2 * v + 4 * w) + to_w * (4 * (w - u));
    return value * value <= tolerance * tolerance * dot(gradient, gradient) && u > -0.05F &&
           w > -0.05F;
  });
}

/// A far index in (from, limit] that `fits`, or `from`. Noise can fail a short curve where a
/// longer one fits, so the search halves down from the limit.
int farthest(int from, int limit, const auto& fits) {
  int good = limit;
  int bad = limit + 1;
  while (good > from && !fits(good)) {
    bad = good;
    good = from + (good - from) / 2;
  }
  while (good > from && bad - good > 1) {
    const int middle = (good + bad) / 2;
    (fits(middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace

Contour fit_curves(const CorneredPolygon& polygon, float tolerance) {
  const int count = static_cast<int>(polygon.points.size());
  const int origin = std::ranges::find(polygon.is_corner, true) - polygon.is_corner.begin();
  Polygon points(count + 1);
  for (int i = 0; i <= count; ++i) points[i] = polygon.points[(origin + i) % count];
  const auto is_corner = [&](int i) { return polygon.is_corner[(origin + i) % count]; };
  const auto tangent_at = [&](int i) -> Tangent {
    if (is_corner(i)) return std::nullopt;
    const int index = (origin + i) % count;
    return unit(point_along(polygon.points, index, kTangentArm) -
                point_along(polygon.points, index, -kTangentArm));
  };

  Contour contour;
  Tangent out = tangent_at(0);
  for (int from = 0, limit = 0; from < count;) {
    while (limit <= from || (limit < count && !is_corner(limit))) ++limit;
    const auto run_to = [&](int to) { return Run(points).subspan(from, to - from + 1); };
    const auto control_to = [&](int to) { return control_point(run_to(to), out, tangent_at(to)); };
    const int line_end = std::max(
        from + 1, farthest(from, limit, [&](int to) { return line_fits(run_to(to), tolerance); }));
    const int curve_end = line_end == limit ? from : farthest(from, limit, [&](int to) {
      return curve_fits(run_to(to), control_to(to), tolerance);
    });
    contour.push_back({points[from], true});
    if (curve_end > line_end) {
      contour.push_back({control_to(curve_end), false});
      out = tangent_at(curve_end);
    } else if (is_corner(line_end) || line_end - from < kShortestGuidingLine) {
      out = tangent_at(line_end);
    } else {
      out = unit(points[line_end] - points[from]);
    }
    from = std::max(curve_end, line_end);
  }
  return contour;
}

}  // namespace fewfont
