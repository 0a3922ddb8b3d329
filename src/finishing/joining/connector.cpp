#include "finishing/joining/connector.h"

#include <numbers>

namespace fewfont {
namespace {

// What a connector costs: for its bending; for each x-height of stub that it replaces, of stroke
// that it adds, that it runs through the body, or sags under the letter; for the square of a miss
// in spacing or in the root's height; for the area between it and what it replaces; and for
// leaving from the body where there is a stub.
constexpr float kBending = 0.3F;
constexpr float kTrimming = 0.4F;
constexpr float kAdding = 0.9F;
constexpr float kCrossing = 12;
constexpr float kSagging = 25;
constexpr float kSpacing = 12;
constexpr float kRooting = 14;
constexpr float kDeparting = 8;
constexpr float kAbandoning = 1.5F;
constexpr float kDoubling = 3.5F;  // on top of that, if the stub stays
/// What lies under the body is part of the letter, and departing from it costs this much more.
constexpr float kOwnInk = 5;

constexpr float kShortest = 0.12F;
constexpr float kEndStep = 0.04F;
constexpr int kEndSteps = 16;  // before the wanted end, and twice as many past it
constexpr float kSteepestStart = std::numbers::pi_v<float> / 3;
constexpr float kLeastArc = 0.3F;   // of a stroke that is free at both ends, in radians
constexpr float kThickest = 1.5F;   // of a joining stroke, against the usual
constexpr float kLeastSag = 0.07F;  // that a stroke which comes down to a rising join needs
constexpr float kBearing = 0.14F;
constexpr std::size_t kProbes = 8;

float angle_of(Point direction) {
  return std::atan2(direction.y, direction.x);
}

Point direction_at(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

float distance_to(Point p, std::span<const Point> path) {
  float nearest = length(p - path.front());
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point along = path[i] - path[i - 1];
    const float share = dot(p - path[i - 1], along) / std::max(dot(along, along), 1e-9F);
    nearest = std::min(nearest, length(p - path[i - 1] - along * std::clamp(share, 0.0F, 1.0F)));
  }
  return nearest;
}

float angle_between(Point from, Point to) {
  return std::atan2(cross(from, to), dot(from, to));
}

/// Null if no point is at about that height.
const CentrePoint* nearest_to(float y, std::span<const CentrePoint> points) {
  const auto away = [&](const CentrePoint& point) { return std::abs(point.at.y - y); };
  const auto nearest = std::ranges::min_element(points, {}, away);
  return nearest != points.end() && away(*nearest) < 2 * kStrokeStep ? &*nearest : nullptr;
}

/// A cubic curve between two points with a direction at each.
struct Curve {
  CentrePoint from;
  Point start;
  Point to, finish;

  float chord() const { return length(to - from.at); }

  /// The integral of the squared curvature, as for small angles.
  float bending() const {
    const float a = angle_between(to - from.at, start);
    const float b = angle_between(to - from.at, finish);
    return 4 * (a * a + a * b + b * b) / chord();
  }

  Point at(float t) const {
    // Handles of this length make an arc of a circle where the angles allow one.
    const auto handle = [&](Point way) {
      return way * (2 * chord() / 3 / std::max(1 + dot(way, unit(to - from.at)), 1.0F));
    };
    const Point first = from.at + handle(start);
    const Point second = to - handle(finish);
    const Point middle = lerp(first, second, t);
    return lerp(lerp(lerp(from.at, first, t), middle, t), lerp(middle, lerp(second, to, t), t), t);
  }
};

class Search {
 public:
  Search(const Join& join, const LetterSide& side, const Course& course, const Ductus& ductus)
      : join_(join), side_(side), course_(course), ductus_(ductus) {
    floor_ =
        std::min(join.height - kLeastSag, side.stub.empty() ? 0.05F : side.stub[side.lowest].at.y);
    best_.end = course.end;
  }

  Connector best() {
    // The tip's own direction and width are those of a cut or a taper.
    for (std::size_t i = 0; i + 2 < side_.stub.size(); ++i) {
      if (side_.stub[i].depth > join_.radius / 3)
        try_from(side_.stub[i], side_.heading(i), side_.stub.size() - 1 - i, 0);
    }
    const std::size_t whole = side_.stub.empty() ? 0 : side_.stub.size() - 1 - side_.lowest;
    const float loss = side_.stub.empty() ? 0 : kAbandoning;
    for (const CentrePoint& root : side_.body) {
      const float miss = root.at.y - course_.root.value_or(std::clamp(root.at.y, 0.1F, 0.9F));
      const CentrePoint from = {root.at, std::clamp(root.depth, join_.radius / 2, join_.radius)};
      const float cost = loss + kRooting * miss * miss;
      try_from(from, std::nullopt, whole, cost);
      // A stub that is too much of the letter to give up stays beside the new stroke.
      if (whole > 0) try_from(from, std::nullopt, 0, cost + kDoubling);
    }
    if (!course_.root) {
      try_standing(nearest_to(join_.height, side_.body), whole, loss);
      if (whole > 0) {
        try_standing(nearest_to(join_.height, side_.body), 0, loss + kDoubling);
        try_standing(nearest_to(join_.height, side_.stub), 0, kAbandoning);
      }
    }
    if (curve_) best_.stroke = drawn(*curve_);
    return best_;
  }

 private:
  float spacing_cost(float end) const {
    return kSpacing * (end - course_.end) * (end - course_.end);
  }

  /// Without a `start` it leaves in whichever direction bends least.
  void try_from(const CentrePoint& from, std::optional<Point> start, std::size_t trimmed,
                float cost) {
    for (int step = -kEndSteps; step <= 2 * kEndSteps; ++step) {
      const float end = course_.end + step * kEndStep;
      float total = cost + spacing_cost(end) + kTrimming * trimmed * kStrokeStep;
      const Point to = {end + ductus_.slant * join_.height, join_.height};
      if (total >= least_ || length(to - from.at) < kShortest || ductus_.upright(to - from.at) <= 0)
        continue;
      const Curve curve = easiest(from, start, to);
      total += kAdding * curve.chord() + kBending * curve.bending();
      if (total >= least_) continue;
      std::array<Point, kProbes + 1> path;
      for (std::size_t i = 0; i <= kProbes; ++i)
        path[i] = curve.at(static_cast<float>(i) / kProbes);
      total += trespass(path, curve.chord()) + departure(trimmed, path);
      if (total >= least_) continue;
      least_ = total;
      curve_ = curve;
      best_ = {.trimmed = trimmed, .end = end};
    }
  }

  /// An end that is free bends least at half the other's angle to the chord, on its other side.
  Curve easiest(const CentrePoint& from, std::optional<Point> start, Point to) const {
    const Point chord = to - from.at;
    const float wanted = angle_of(join_.direction);
    const float easy = angle_of(chord) - (start ? angle_between(chord, *start) / 2 : -kLeastArc);
    const Point finish =
        direction_at(std::clamp(easy, wanted - course_.leeway, wanted + course_.leeway / 3));
    const float free = std::clamp(angle_of(chord) - angle_between(chord, finish) / 2,
                                  -kSteepestStart, kSteepestStart);
    return {from, start.value_or(direction_at(free)), to, finish};
  }

  /// The neighbour's stroke ends within this letter's own ink.
  void try_standing(const CentrePoint* point, std::size_t trimmed, float cost) {
    if (point == nullptr) return;
    const float end = ductus_.upright(point->at) + std::max(0.0F, join_.radius - point->depth);
    cost += spacing_cost(end) + departure(trimmed, {&point->at, 1});
    if (cost >= least_) return;
    least_ = cost;
    curve_.reset();
    best_ = {.trimmed = trimmed, .end = end};
  }

  float departure(std::size_t trimmed, std::span<const Point> path) const {
    constexpr float kFurthest = 0.3F;
    float sum = 0;
    for (const auto& [at, depth] : std::span(side_.stub).last(trimmed)) {
      // Thick ink is no joining stroke, wherever it lies, and a thinner one would not replace it.
      // Where the line has left the ink, the stroke is not known.
      const float excess =
          depth == 0 ? kFurthest / 4 : std::max(0.0F, depth - kThickest * join_.radius);
      const float weight = ductus_.upright(at) < side_.edge ? kOwnInk : 1;
      sum += weight * std::min(distance_to(at, path), kFurthest) + kOwnInk * kOwnInk * excess;
    }
    return kDeparting * sum * kStrokeStep;
  }

  float trespass(std::span<const Point> path, float chord) const {
    float inside = 0;
    float lowest = std::min(floor_, path.front().y);
    const float floor = lowest;
    for (const Point p : path.subspan(1)) {
      lowest = std::min(lowest, p.y);
      const CentrePoint* body = nearest_to(p.y, side_.body);
      if (body != nullptr && ductus_.upright(p - body->at) < -body->depth) ++inside;
    }
    return kCrossing * chord * inside / kProbes + kSagging * (floor - lowest);
  }

  CentreLine drawn(const Curve& curve) const {
    const int steps = 4 + static_cast<int>(curve.chord() / kStrokeStep);
    CentreLine line;
    for (int i = 0; i <= steps; ++i) {
      const float t = static_cast<float>(i) / steps;
      line.push_back({curve.at(t), std::lerp(curve.from.depth, join_.radius, t * (2 - t))});
    }
    return line;
  }

  const Join& join_;
  const LetterSide& side_;
  const Course& course_;
  const Ductus& ductus_;
  float floor_;
  float least_ = std::numeric_limits<float>::max();
  std::optional<Curve> curve_;
  Connector best_;
};

}  // namespace

Connector connector_to(const Join& join, const LetterSide& side, const Course& course,
                       const Ductus& ductus) {
  return Search(join, side, course, ductus).best();
}

Connector word_end(const LetterSide& side, float flick, float radius, const Ductus& ductus) {
  if (side.stub.empty()) return {.end = side.edge + kBearing};
  std::size_t last =
      std::min(side.stub.size() - 1, side.lowest + static_cast<std::size_t>(flick / kStrokeStep));
  // What lies under the body, as the foot of a c does, is the letter's own.
  while (last + 1 < side.stub.size() && ductus.upright(side.stub[last].at) < side.edge) ++last;
  // Nor is it cut where it is thicker than a joining stroke.
  for (std::size_t i = last; i < side.stub.size(); ++i) {
    const float depth = side.stub[i].depth;
    if (depth > kThickest * kThickest * radius || (depth == 0 && i + 2 < side.stub.size()))
      last = i;
  }
  const CentrePoint& tip = side.stub[last];
  return {.trimmed = side.stub.size() - 1 - last,
          .end = std::max(side.edge + kBearing,
                          ductus.upright(tip.at) + std::max(tip.depth, radius) + kBearing / 2)};
}

}  // namespace fewfont
