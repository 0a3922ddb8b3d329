#include "synthesis/grafting/stretch_index.h"

#include <numbers>
#include <span>

#include "core/geometry/vectorised.h"

namespace fewfont {
namespace {

using Shape = StretchIndex::Shape;

/// Where a shape's points lie, in pixels along the contour.
constexpr std::array<float, 6> kArms = {-12, -6.8F, -2.4F, 2.4F, 6.8F, 12};
/// The sum of squared distances, in pixels, beyond which two shapes are unlike.
constexpr float kFarthest = 16;
/// Places of one contour that are closer than this many stations count as one.
constexpr int kLeastApart = 12;

/// In turns, from 0 to 1.
float direction_at(const ContourTrack& track, int station) {
  const Point chord = track[station + 2].at - track[station - 2].at;
  return 0.5F + std::atan2(chord.y, chord.x) / (2 * std::numbers::pi_v<float>);
}

/// Fills in the squared distance from the shape to each of the blocks', and the least of each
/// block.
FEWFONT_VECTORISED void measure(std::span<const StretchIndex::Block> blocks, const Shape& shape,
                                float* misses, float* least) {
  for (const auto& block : blocks) {
    float low = kFarthest;
// Clang cannot vectorise the least of floats, and says so as an error.
#ifndef __clang__
#pragma omp simd reduction(min : low)
#endif
    for (std::size_t lane = 0; lane < StretchIndex::kLanes; ++lane) {
      float sum = 0;
      for (std::size_t i = 0; i < shape.size(); ++i)
        sum += (block[i][lane] - shape[i]) * (block[i][lane] - shape[i]);
      misses[lane] = sum;
      low = sum < low ? sum : low;
    }
    misses += StretchIndex::kLanes;
    *least++ = low;
  }
}

Shape shape_at(const ContourTrack& track, int station) {
  const float shortening = std::min(1.0F, track.size() / (2 * kArms.back()));
  std::array<Point, kArms.size()> points;
  Point mean;
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = track.at(station + kArms[i] * shortening).at;
    mean = mean + points[i] * (1.0F / points.size());
  }
  Shape shape;
  for (std::size_t i = 0; i < points.size(); ++i) {
    shape[2 * i] = points[i].x - mean.x;
    shape[2 * i + 1] = points[i].y - mean.y;
  }
  return shape;
}

}  // namespace

void StretchIndex::add(Source source) {
  const Source& kept = sources_.emplace_back(std::move(source));
  for (int station = 0; station < kept.track.size(); ++station) {
    // Away from corners, a shape is much like the next.
    if (station % 3 != 0 && kept.track.cornerness(station) == 0) continue;
    const Shape shape = shape_at(kept.track, station);
    const int first = static_cast<int>(direction_at(kept.track, station) * kDirections);
    for (const int direction : {first, first + 1}) {
      Bucket& bucket = buckets_[direction % kDirections];
      const std::size_t lane = bucket.places.size() % kLanes;
      // Lanes that are not yet filled are far from every shape.
      if (lane == 0) bucket.blocks.emplace_back().front().fill(kFarthest * kFarthest);
      for (int i = 0; i < kFeatures; ++i) bucket.blocks.back()[i][lane] = shape[i];
      bucket.places.push_back({&kept, station});
    }
  }
}

std::vector<StretchIndex::Place> StretchIndex::nearest(const ContourTrack& track, int station,
                                                       int most) const {
  const Bucket& bucket =
      buckets_[std::lround(direction_at(track, station) * kDirections) % kDirections];
  std::vector<float> misses(bucket.blocks.size() * kLanes);
  std::vector<float> least(bucket.blocks.size());
  measure(bucket.blocks, shape_at(track, station), misses.data(), least.data());
  std::vector<Place> found;
  while (std::ssize(found) < most) {
    const auto block = std::ranges::min_element(least);
    if (block == least.end() || *block >= kFarthest) break;
    const std::span lanes = std::span(misses).subspan((block - least.begin()) * kLanes, kLanes);
    float& best = *std::ranges::min_element(lanes);
    const Place place = bucket.places[&best - misses.data()];
    best = kFarthest;
    *block = std::ranges::min(lanes);
    const auto is_near = [&](const Place& other) {
      return other.source == place.source && std::abs(other.station - place.station) < kLeastApart;
    };
    if (std::ranges::none_of(found, is_near)) found.push_back(place);
  }
  return found;
}

}  // namespace fewfont
