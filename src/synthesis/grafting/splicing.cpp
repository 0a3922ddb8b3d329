#include "synthesis/grafting/splicing.h"

namespace fewfont {
namespace {

/// The weights of a link's own length and direction, against 1 for lying on the drawn contour.
/// Bending shows along a stroke, and hardly at its end.
constexpr float kStiffnessAlongStrokes = 80;
constexpr float kStiffnessAtCorners = 8;
constexpr float kStiffnessOnAxis = 1e4F;
/// A link that moves less than this along one axis, in pixels, runs along the other.
constexpr float kOnAxis = 0.004F;
/// The weight of a miss along the drawn contour, which does not change its shape.
constexpr float kSliding = 0.03F;

/// One coordinate of a station, as two terms of a sum of squares: its place, and the step to the
/// next, each with its weight.
struct Terms {
  double place, pull;
  double step, stiffness;
};

/// Least squares round a loop. The equations are tridiagonal but for the loop's closing, for which
/// a lap before and one after stand in.
std::vector<float> solved(std::span<const Terms> stations) {
  const std::size_t size = stations.size();
  // Forward elimination: the place and pull that stand for all terms up to each station.
  std::vector<std::pair<double, double>> sums(3 * size);
  double place = 0;
  double pull = 0;
  for (std::size_t lap = 0, i = 0; lap < 3; ++lap) {
    for (const Terms& terms : stations) {
      place = (place * pull + terms.place * terms.pull) / (pull + terms.pull);
      pull += terms.pull;
      sums[i++] = {place, pull};
      place += terms.step;
      pull = pull * terms.stiffness / (pull + terms.stiffness);
    }
  }
  std::vector<float> places(size);
  for (std::size_t lap = 2; lap > 0; --lap) {
    for (std::size_t i = size; i-- > 0;) {
      const auto [own, weight] = sums[lap * size + i];
      const Terms& terms = stations[i];
      place = (own * weight + (place - terms.step) * terms.stiffness) / (weight + terms.stiffness);
      places[i] = static_cast<float>(place);
    }
  }
  return places;
}

}  // namespace

Polygon joints_of(const ContourTrack& drawn, std::span<const Link> links) {
  const int size = drawn.size();
  std::vector<Terms> across(size);
  std::vector<Terms> up(size);
  for (int i = 0; i < size; ++i) {
    const ContourTrack& source = *links[i].source;
    const ContourTrack::Station from = source.at(links[i].from);
    const Point start = source.exact(from.step);
    const Point step = source.exact(source.at(links[i].to).step) - start;
    const Point place = drawn[i].at + start - from.at;
    const float stiffness =
        std::lerp(kStiffnessAlongStrokes, kStiffnessAtCorners, drawn.cornerness(i));
    const auto terms = [&](float Point::* axis) {
      const float along = from.tangent.*axis;
      return Terms{place.*axis, 1 + kSliding - along * along, step.*axis,
                   std::abs(step.*axis) < kOnAxis ? kStiffnessOnAxis : stiffness};
    };
    across[i] = terms(&Point::x);
    up[i] = terms(&Point::y);
  }
  const std::vector<float> xs = solved(across);
  const std::vector<float> ys = solved(up);
  Polygon joints(size);
  for (int i = 0; i < size; ++i) joints[i] = {xs[i], ys[i]};
  return joints;
}

Polygon spliced(std::span<const Link> links, const Polygon& joints) {
  Polygon polygon;
  for (std::size_t i = 0; i < links.size(); ++i) {
    const ContourTrack& source = *links[i].source;
    const float from = source.at(links[i].from).step;
    const float to = source.at(links[i].to).step;
    const Point first = joints[i] - source.exact(from);
    const Point last = joints[(i + 1) % joints.size()] - source.exact(to);
    for (auto step = static_cast<int>(std::ceil(from)); step < to; ++step)
      polygon.push_back(source.exact(step) + lerp(first, last, (step - from) / (to - from)));
  }
  return polygon;
}

}  // namespace fewfont
