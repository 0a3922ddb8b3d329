#pragma once

#include <array>
#include <deque>
#include <vector>

#include "synthesis/grafting/contour_track.h"

namespace fewfont {

/// The samples' contours, searchable by the shape of a short stretch.
class StretchIndex {
 public:
  static constexpr int kFeatures = 12;
  static constexpr int kLanes = 16;
  /// Points on either side of a station, less their mean.
  using Shape = std::array<float, kFeatures>;
  /// The shapes of several places, feature by feature.
  using Block = std::array<std::array<float, kLanes>, kFeatures>;

  struct Source {
    ContourTrack track;
    bool is_flipped;  // mirrored or turned
  };

  struct Place {
    const Source* source;
    int station;
  };

  StretchIndex() = default;
  /// The places point to the sources.
  StretchIndex(const StretchIndex&) = delete;
  StretchIndex& operator=(const StretchIndex&) = delete;

  void add(Source source);

  /// Up to `most` places, apart from each other, whose surroundings are like those of a station.
  /// The likest come first.
  std::vector<Place> nearest(const ContourTrack& track, int station, int most) const;

 private:
  static constexpr int kDirections = 16;

  /// The places that run about one way.
  struct Bucket {
    std::vector<Place> places;
    std::vector<Block> blocks;
  };

  std::deque<Source> sources_;
  std::array<Bucket, kDirections> buckets_;
};

}  // namespace fewfont
