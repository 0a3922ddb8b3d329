#include "core/tracing/corners.h"

namespace fewfont {
namespace {

/// From this radius on, a narrow end is square where it might be round.
constexpr float kLeastSquaringRadius = 0.9F;
constexpr float kLeastTurn = 0.3F;  // radians
constexpr float kLeastSharpness = 0.6F;

/// In radians, and positive to the left.
float turn_at(const Ring& ring, int i, int arm) {
  const Point in = ring[i] - ring[i - arm];
  const Point out = ring[i + arm] - ring[i];
  // Most points are on gentle curves, and need no arc tangent.
  if (std::abs(cross(in, out)) < 0.2F * dot(in, out)) return 0;
  return std::atan2(cross(in, out), dot(in, out));
}

int arm_for(float radius) {
  return Ring::steps(std::max(1.0F, radius));
}

}  // namespace

std::vector<Corner> find_corners(const Ring& ring, const TraceOptions& options) {
  const int count = ring.size();
  const int arm = std::min(arm_for(std::max(options.convex_radius, options.concave_radius)), 4);
  std::vector<float> turns(count);
  for (int i = 0; i < count; ++i) turns[i] = turn_at(ring, i, arm);
  std::vector<Corner> corners;
  for (int i = 0; i < count; ++i) {
    const float turn = std::abs(turns[i]);
    if (turn < kLeastTurn) continue;
    const Corner corner{i, turns[i] < 0,
                        turns[i] < 0 ? options.convex_radius : options.concave_radius};
    bool sharpest = true;
    for (int step = 1; step < arm; ++step) {
      const float sign = corner.convex ? -1 : 1;
      sharpest = sharpest && turn > sign * turns[(i + count - step) % count] &&
                 turn >= sign * turns[(i + step) % count];
    }
    if (!sharpest) continue;
    // A corner turns as much over short arms as over long ones; an arc, half as much.
    const float sharpness =
        kLeastSharpness + 0.3F * std::max(0.0F, 1 - corner.radius / (arm * Ring::kStep));
    if (turn < sharpness * std::abs(turn_at(ring, i, 2 * arm))) continue;
    if (corner.radius < kLeastSquaringRadius &&
        !tip_of(ring, corner, side_of(ring, corner, -count), side_of(ring, corner, count)))
      continue;
    corners.push_back(corner);
  }
  return corners;
}

Ray side_of(const Ring& ring, const Corner& corner, int room) {
  constexpr int kLength = Ring::steps(1.5F);
  const int sign = room < 0 ? -1 : 1;
  const int near = std::min(corner.blur(), std::abs(room) / 3);
  const int far = std::clamp(std::abs(room) - near, near + 1, near + kLength);
  const Point origin = ring[corner.index + sign * near];
  return {origin, unit(ring[corner.index + sign * far] - origin) * sign};
}

std::optional<Point> tip_of(const Ring& ring, const Corner& corner, const Ray& in, const Ray& out) {
  constexpr float kSlack = 0.5F;
  // A longer tip is more often blunt in truth, and falls apart when it is drawn in pixels.
  const float longest = std::max(1.0F, 0.9F * corner.radius);
  const float sine = cross(in.direction, out.direction);
  if (std::abs(sine) < 0.05F) return std::nullopt;
  const Point tip = in.origin + in.direction * (out.offset_of(in.origin) / sine);
  // A fillet of radius r lies r (sec(turn / 2) - 1) from the tip.
  const float secant = 2 / length(in.direction + out.direction);
  const float reach = std::min(longest, kSlack + corner.radius * (secant - 0.7F));
  if (!(length(tip - ring[corner.index]) <= reach)) return std::nullopt;
  return tip;
}

}  // namespace fewfont
