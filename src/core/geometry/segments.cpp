#include "core/geometry/segments.h"

#include <optional>
#include <span>

namespace fewfont {
namespace {

struct Cubic {
  Point start, first, second, end;

  Point at(float t) const {
    const float s = 1 - t;
    return start * (s * s * s) + (first * s + second * t) * (3 * s * t) + end * (t * t * t);
  }
  Point velocity(float t) const {
    return lerp(lerp(first - start, second - first, t), lerp(second - first, end - second, t), t) *
           3;
  }
};

/// Points at equal steps of the spline's parameter, without its ends.
Polygon points_on(Point start, std::span<const Point> controls, Point end) {
  constexpr int kPerCurve = 3;
  Polygon points;
  for (std::size_t i = 0; i < controls.size(); ++i) {
    const Point from = i == 0 ? start : lerp(controls[i - 1], controls[i], 0.5F);
    const Point to = i + 1 == controls.size() ? end : lerp(controls[i], controls[i + 1], 0.5F);
    for (int k = i == 0 ? 1 : 0; k < kPerCurve; ++k) {
      const float t = static_cast<float>(k) / kPerCurve;
      points.push_back(lerp(lerp(from, controls[i], t), lerp(controls[i], to, t), t));
    }
  }
  return points;
}

/// One cubic with the spline's end tangents. Its handles start with the spline's own speed, and
/// Gauss-Newton steps then lessen the distances along the normals.
std::optional<Cubic> single_cubic(Point start, std::span<const Point> controls, Point end,
                                  float tolerance) {
  const Point out = controls.front() - start;
  const Point in = controls.back() - end;
  const float reach = 2.0F * controls.size() / 3;
  Cubic cubic{start, start + out * reach, end + in * reach, end};
  if (controls.size() == 1) return cubic;
  const Polygon points = points_on(start, controls, end);
  for (int round = 0; round < 3; ++round) {
    Point by_out;  // the rows of the normal equations
    Point by_in;
    Point wanted;
    float worst = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
      float t = (i + 1.0F) / (points.size() + 1);
      for (int step = 0; step < 2; ++step) {
        const Point speed = cubic.velocity(t);
        t += dot(points[i] - cubic.at(t), speed) / (dot(speed, speed) + 1e-6F);
        t = std::clamp(t, 0.0F, 1.0F);
      }
      const Point along = unit(cubic.velocity(t));
      const Point miss = points[i] - cubic.at(t);
      const Point match =
          Point{cross(along, out) * (1 - t), cross(along, in) * t} * (3 * t * (1 - t));
      by_out = by_out + match * match.x;
      by_in = by_in + match * match.y;
      wanted = wanted + match * cross(along, miss);
      worst = std::max(worst, length(miss));
    }
    if (dot(cubic.first - start, out) < 0 || dot(cubic.second - end, in) < 0) break;
    if (worst <= std::max(tolerance, length(end - start) / 300)) return cubic;
    const float determinant = cross(by_out, by_in);
    if (!(determinant > 1e-6F)) break;
    cubic.first = cubic.first + out * (cross(wanted, by_in) / determinant);
    cubic.second = cubic.second + in * (cross(by_out, wanted) / determinant);
  }
  return std::nullopt;
}

void append_spline(std::vector<Segment>& segments, Point start, std::span<const Point> controls,
                   Point end, float tolerance) {
  if (const auto cubic = single_cubic(start, controls, end, tolerance)) {
    segments.push_back({false, cubic->first, cubic->second, end});
    return;
  }
  const std::size_t half = controls.size() / 2;
  const Point joint = lerp(controls[half - 1], controls[half], 0.5F);
  append_spline(segments, start, controls.first(half), joint, tolerance);
  append_spline(segments, joint, controls.subspan(half), end, tolerance);
}

/// Starts on the curve, and writes out the implied nodes that are extremes.
Contour with_explicit_extremes(const Contour& contour) {
  Contour nodes;
  Node before = contour.back();
  for (const Node& node : contour) {
    if (!before.on_curve && !node.on_curve &&
        (before.at.x == node.at.x || before.at.y == node.at.y)) {
      nodes.push_back({lerp(before.at, node.at, 0.5F)});
    }
    nodes.push_back(before = node);
  }
  if (std::ranges::none_of(nodes, &Node::on_curve))
    nodes.push_back({lerp(nodes.back().at, nodes.front().at, 0.5F)});
  std::ranges::rotate(nodes, std::ranges::find_if(nodes, &Node::on_curve));
  return nodes;
}

}  // namespace

std::vector<Segment> to_cubics(const Contour& contour, float tolerance) {
  const Contour nodes = with_explicit_extremes(contour);
  std::vector<Segment> segments;
  Polygon controls;
  Point pen = nodes.front().at;
  for (std::size_t i = 1; i <= nodes.size(); ++i) {
    const Node& node = nodes[i % nodes.size()];
    if (!node.on_curve) {
      controls.push_back(node.at);
      continue;
    }
    if (controls.empty()) {
      segments.push_back({true, {}, {}, node.at});
    } else {
      append_spline(segments, pen, controls, node.at, tolerance);
    }
    controls.clear();
    pen = node.at;
  }
  return segments;
}

}  // namespace fewfont
