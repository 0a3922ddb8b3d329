#include "core/tracing/straights.h"

#include <tuple>

namespace fewfont {
namespace {

constexpr int kShortestRun = Ring::steps(2.5F);

/// Sums over points, from which the line through any run of them follows at once.
struct Moments {
  double x = 0, y = 0, xx = 0, xy = 0, yy = 0;
};

class Finder {
 public:
  Finder(const Ring& ring, const Span& span, const TraceOptions& options)
      : ring_(ring), span_(span), options_(options) {
    const int third = (span.to - span.from) / 3;
    first_ = span.from + std::min(span.first_blur, third);
    last_ = span.to - std::min(span.last_blur, third);
    sums_.resize(last_ - first_ + 2);
    for (int i = first_; i <= last_; ++i) {
      const double x = ring[i].x;
      const double y = ring[i].y;
      const Moments& m = sums_[i - first_];
      sums_[i - first_ + 1] = {m.x + x, m.y + y, m.xx + x * x, m.xy + x * y, m.yy + y * y};
    }
  }

  std::vector<Straight> straights() {
    if (const auto whole = corner_to_corner()) return {*whole};
    reaches_.resize(last_ - first_ + 1);
    for (int from = first_, to = first_; from <= last_; ++from) {
      while (to < last_ && is_thin(from, to + 1)) ++to;
      reaches_[from - first_] = to;
    }
    search(first_, last_);
    return std::move(found_);
  }

 private:
  /// The mean and the covariance.
  Moments spread(int from, int to) const {
    const Moments& a = sums_[from - first_];
    const Moments& b = sums_[to - first_ + 1];
    const double share = 1.0 / (to - from + 1);
    const double x = (b.x - a.x) * share;
    const double y = (b.y - a.y) * share;
    return {x, y, (b.xx - a.xx) * share - x * x, (b.xy - a.xy) * share - x * y,
            (b.yy - a.yy) * share - y * y};
  }

  /// Whether the lesser eigenvalue of the covariance is within the limit.
  bool is_thin(int from, int to) const {
    const double limit = 0.2 * options_.straightening * options_.straightening;
    const Moments m = spread(from, to);
    return m.xx <= limit || (m.xx - limit) * (m.yy - limit) <= m.xy * m.xy;
  }

  Ray fitted(int from, int to) const {
    const Moments m = spread(from, to);
    const Point chord = ring_[to] - ring_[from];
    // One step of power iteration is enough for so thin a cloud.
    return {Point(m.x, m.y),
            unit(Point(m.xx * chord.x + m.xy * chord.y, m.xy * chord.x + m.yy * chord.y))};
  }

  float farthest(const Ray& ray, int from, int to) const {
    float worst = 0;
    for (int i = from; i <= to; ++i) worst = std::max(worst, std::abs(ray.offset_of(ring_[i])));
    return worst;
  }

  /// How far the ends of the best parabola lie to the left of its middle.
  float bow(const Ray& ray, int from, int to) const {
    const float half = (to - from) / 2.0F;
    const float mean = (half + 1) / (3 * half);
    float along = 0;
    float norm = 1e-9F;
    for (int i = from; i <= to; ++i) {
      const float u = (i - from) / half - 1;
      along += (u * u - mean) * ray.offset_of(ring_[i]);
      norm += (u * u - mean) * (u * u - mean);
    }
    return along / norm;
  }

  /// Turns the ray to an axis or the stems if it is near one, and says whether it was.
  bool snap(Ray& ray, int steps) const {
    const float half = std::max(steps, 1) * Ring::kStep / 2;
    const auto turn_to = [&](Point direction, float limit) {
      // A short line's direction is little more than noise; a long one's slope is meant.
      const float most = std::min({limit / half, options_.steepest + 0.15F / half, 0.35F});
      if (std::abs(cross(direction, ray.direction)) > most) return false;
      ray.direction = direction * (dot(direction, ray.direction) < 0 ? -1 : 1);
      return true;
    };
    return turn_to({1, 0}, options_.levelling) ||
           turn_to(unit({options_.slant, 1}), options_.righting) ||
           turn_to({0, 1}, TraceOptions().righting);
  }

  std::optional<Straight> corner_to_corner() const {
    constexpr int kTooShortToBend = Ring::steps(1.5F);
    if (span_.first_blur == 0) return std::nullopt;
    Ray ray = fitted(first_, last_);
    const int steps = last_ - first_;
    // A network bends a long stroke more than a short one.
    const float most = std::clamp(options_.straightening / 0.2F, 1.2F, 2.6F);
    const float allowed = options_.straightening * std::min(0.9F + steps / 60.0F, most);
    if (steps > kTooShortToBend &&
        std::max(farthest(ray, first_, last_), std::abs(bow(ray, first_, last_))) > allowed)
      return std::nullopt;
    snap(ray, steps);
    return Straight{span_.from, span_.to, ray};
  }

  void search(int low, int high) {
    int from = low;
    int to = low;
    for (int i = low; high - i > to - from; ++i) {
      const int reach = std::min(reaches_[i - first_], high);
      if (reach - i > to - from) std::tie(from, to) = std::pair(i, reach);
    }
    if (to - from < kShortestRun) return;
    const std::optional<Straight> straight = straight_within(from, to);
    if (straight) std::tie(from, to) = std::pair(straight->from, straight->to);
    search(low, from - 1);
    if (straight) found_.push_back(*straight);
    search(to + 1, high);
  }

  /// Any smooth curve has thin runs too. But it bends within them as it does beyond them, whereas
  /// a line hardly bends until it ends.
  bool is_part_of_curve(const Ray& ray, int from, int to, bool free_start, bool free_end) const {
    constexpr int kProbe = Ring::steps(4);
    constexpr float kLeastBend = 0.15F;  // of the straightening
    constexpr float kMostGrowth = 2.2F;  // of a curve's bend, past the run
    const int low = from + (free_start ? (to - from) / 8 : 0);
    const int high = to - (free_end ? (to - from) / 8 : 0);
    const Ray inner = fitted(low, high);
    const float bend = bow(inner, low, high);
    if (farthest(ray, from, to) > options_.straightening) return true;
    if (std::abs(bend) < kLeastBend * options_.straightening) return false;
    const auto goes_on = [&](int i) {
      const float u = (2.0F * i - low - high) / (high - low);
      const float ratio = inner.offset_of(ring_[i]) / (bend * (u * u - 1.0F / 3));
      return ratio > 0 && ratio < kMostGrowth;
    };
    const int wrap = span_.first_blur == 0 ? kProbe : 0;
    return (free_start && goes_on(std::max(from - kProbe, span_.from - wrap))) ||
           (free_end && goes_on(std::min(to + kProbe, span_.to + wrap)));
  }

  /// A curve leaves its tangent as the square of the distance, so it starts as far before the
  /// point with a quarter of the end's offset as the end lies after it.
  int start_of_bend(const Ray& ray, int end, int inwards, int most) const {
    const float offset = ray.offset_of(ring_[end]);
    int steps = 0;
    while (2 * steps < most &&
           ray.offset_of(ring_[end + inwards * steps]) * offset > offset * offset / 4)
      ++steps;
    return end + inwards * std::clamp(2 * steps - 1, 0, most);
  }

  std::optional<Straight> straight_within(int from, int to) const {
    constexpr int kNearCorner = Ring::steps(1);
    const float trim = 0.6F * options_.straightening;
    Ray ray = fitted(from, to);
    for (int round = 0; round < 3; ++round) {
      while (from < to && std::abs(ray.offset_of(ring_[from])) > trim) ++from;
      while (from < to && std::abs(ray.offset_of(ring_[to])) > trim) --to;
      if (to - from < kShortestRun) return std::nullopt;
      ray = fitted(from, to);
    }
    const bool free_start = span_.first_blur == 0 || from > first_ + kNearCorner;
    const bool free_end = span_.last_blur == 0 || to < last_ - kNearCorner;
    if (is_part_of_curve(ray, from, to, free_start, free_end)) return std::nullopt;
    const bool inflects = ray.offset_of(ring_[from - 4]) * ray.offset_of(ring_[to + 4]) < 0;
    const int most = std::min((to - from) / 3, Ring::steps(6));
    if (free_start) from = start_of_bend(ray, from, 1, most);
    if (free_end) to = start_of_bend(ray, to, -1, most);
    ray = fitted(from, to);
    const bool is_snapped = snap(ray, to - from);
    // A short slanted line is better left to the curve beside it.
    float shortest = options_.shortest_line + (is_snapped ? 0 : 3.5F);
    if (free_start && free_end) shortest *= inflects && !is_snapped ? 4.0F : 1.4F;
    if (to - from < Ring::steps(shortest)) return std::nullopt;
    return Straight{free_start ? from : span_.from, free_end ? to : span_.to, ray};
  }

  const Ring& ring_;
  Span span_;
  const TraceOptions& options_;
  int first_, last_;  // without the blur
  std::vector<Moments> sums_;
  std::vector<int> reaches_;  // the end of the longest thin run from each point
  std::vector<Straight> found_;
};

}  // namespace

std::vector<Span> spans_of(const Ring& ring, const std::vector<Corner>& corners) {
  if (corners.empty()) {
    // Starting at the tightest bend cuts no line in two.
    int start = 0;
    const auto chord = [&](int i) {
      return dot(ring[i + 4] - ring[i - 4], ring[i + 4] - ring[i - 4]);
    };
    for (int i = 1; i < ring.size(); ++i) start = chord(i) < chord(start) ? i : start;
    return {{start, start + ring.size()}};
  }
  std::vector<Span> spans;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const bool wraps = i + 1 == corners.size();
    const Corner& next = corners[wraps ? 0 : i + 1];
    spans.push_back(
        {corners[i].index, next.index + (wraps ? ring.size() : 0), corners[i].blur(), next.blur()});
  }
  return spans;
}

std::vector<Straight> find_straights(const Ring& ring, const Span& span,
                                     const TraceOptions& options) {
  return Finder(ring, span, options).straights();
}

}  // namespace fewfont
