#pragma once

#include <vector>

#include "core/tracing/ring.h"

namespace fewfont {

/// A contour as it is compared with others: at stations a pixel apart, and smoothed, so that
/// neither a sample's rough edge nor the network's blur counts. The exact contour is kept beside
/// it.
class ContourTrack {
 public:
  /// The exact contour's steps are this much finer than those of a traced one.
  static constexpr float kZoom = 2;
  static Ring zoomed(Polygon polygon);

  struct Station {
    Point at, tangent;
    float step;  // of the exact contour
  };

  /// The polygon is in pixels.
  explicit ContourTrack(Polygon polygon);

  /// At least `kFewestStations`, however short it is.
  int size() const { return size_; }
  static constexpr int kFewestStations = 8;

  /// Indices wrap round, from one turn before 0 to two turns after it.
  const Station& operator[](int i) const { return stations_[i + size_]; }

  /// Between stations.
  Station at(float place) const {
    const int i = static_cast<int>(place + size_);
    const float share = place + size_ - i;
    const Station& from = stations_[i];
    const Station& to = stations_[i + 1];
    return {lerp(from.at, to.at, share), lerp(from.tangent, to.tangent, share),
            from.step + (to.step - from.step) * share};
  }

  /// The exact contour at a station's `step`, or between two.
  Point exact(float step) const {
    const int i = static_cast<int>(step + exact_.size()) - exact_.size();
    return lerp(exact_[i], exact_[i + 1], step - i) * (1 / kZoom);
  }

  /// About the angle, in radians, between the stations on either side.
  float bend(int station) const {
    return length((*this)[station + 1].tangent - (*this)[station - 1].tangent);
  }

  /// From 0 on a line or a wide curve to 1 within a few pixels of an end or a corner.
  float cornerness(int station) const;

 private:
  Ring exact_;
  int size_;
  std::vector<Station> stations_;
};

}  // namespace fewfont
