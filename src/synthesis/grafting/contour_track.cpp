#include "synthesis/grafting/contour_track.h"

namespace fewfont {
namespace {

/// Each of two box filters reaches this far, in steps of the exact contour.
constexpr int kSmoothing = 4;

/// The ring's points and the first again, in pixels.
Polygon smoothed(const Ring& ring) {
  const int reach = std::min(kSmoothing, ring.size() / 12);
  Polygon points(ring.size() + 1 + 4 * reach);
  for (int i = 0; i < std::ssize(points); ++i) points[i] = ring[i - 2 * reach];
  for (int pass = 0; pass < 2; ++pass) {
    Point sum;
    for (int i = 0; i < 2 * reach; ++i) sum = sum + points[i];
    for (int i = 0; i + 2 * reach < std::ssize(points); ++i) {
      const Point first = points[i];
      sum = sum + points[i + 2 * reach];
      points[i] = sum * (1.0F / (2 * reach + 1));
      sum = sum - first;
    }
    points.resize(points.size() - 2 * reach);
  }
  for (Point& point : points) point = point * (1 / ContourTrack::kZoom);
  return points;
}

}  // namespace

Ring ContourTrack::zoomed(Polygon polygon) {
  for (Point& point : polygon) point = point * kZoom;
  return Ring(polygon);
}

ContourTrack::ContourTrack(Polygon polygon) : exact_(zoomed(std::move(polygon))) {
  const Polygon points = smoothed(exact_);
  std::vector<float> walked(points.size());
  for (std::size_t i = 1; i < points.size(); ++i)
    walked[i] = walked[i - 1] + length(points[i] - points[i - 1]);
  size_ = std::max(kFewestStations, static_cast<int>(std::lround(walked.back())));
  stations_.resize(3 * size_ + 2);
  for (int i = 0, step = 0; i < size_; ++i) {
    const float wanted = walked.back() * i / size_;
    while (step + 1 < exact_.size() && walked[step + 1] <= wanted) ++step;
    const float share = (wanted - walked[step]) / std::max(walked[step + 1] - walked[step], 1e-6F);
    stations_[i] = {lerp(points[step], points[step + 1], share),
                    unit(points[step + 1] - points[step]), step + share - exact_.size()};
  }
  for (int i = size_; i < std::ssize(stations_); ++i) {
    stations_[i] = stations_[i - size_];
    stations_[i].step += exact_.size();
  }
}

float ContourTrack::cornerness(int station) const {
  constexpr float kWideBend = 0.15F;
  constexpr float kTightBend = 0.5F;
  float tightest = 0;
  for (int i = -3; i <= 3; ++i) tightest = std::max(tightest, bend(station + i));
  return std::clamp((tightest - kWideBend) / (kTightBend - kWideBend), 0.0F, 1.0F);
}

}  // namespace fewfont
