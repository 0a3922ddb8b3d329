#include "finishing/forms/difference.h"

#include "core/geometry/measures.h"

namespace fewfont {
namespace {

constexpr float kPlaces = 96;
/// The cosine of the widest angle between edges that face the same way.
constexpr float kSameWay = 0.5F;
/// Of the size: the distance of a stroke that the other outline lacks.
constexpr float kFarthest = 0.2F;

}  // namespace

EdgePlaces::EdgePlaces(const Outline& outline)
    : size_(size_of(outline)), step_(std::max(size_, perimeter(outline)) / kPlaces) {
  Point sum;
  float ahead = step_ / 2;
  for (const Contour& contour : outline) {
    const Polygon polygon = flatten(contour, size_ / 200);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point edge = polygon[(i + 1) % polygon.size()] - polygon[i];
      while (ahead < length(edge)) {
        places_.push_back({polygon[i] + unit(edge) * ahead, unit(edge)});
        sum = sum + places_.back().at;
        ahead += step_;
      }
      ahead -= length(edge);
    }
  }
  for (Place& place : places_) place.at = place.at - sum * (1.0F / places_.size());
}

float EdgePlaces::mean_distance_to(const EdgePlaces& other) const {
  float sum = 0;
  for (const Place& place : places_) {
    float least = kFarthest * size_ * kFarthest * size_;
    for (const auto& [at, direction] : other.places_) {
      // Each of the other's places stands for a step of its edge.
      const float across = cross(direction, place.at - at);
      const float along = std::max(0.0F, std::abs(dot(direction, place.at - at)) - other.step_ / 2);
      if (dot(direction, place.direction) > kSameWay)
        least = std::min(least, across * across + along * along);
    }
    sum += std::sqrt(least);
  }
  return sum / places_.size();
}

float difference(const EdgePlaces& a, const EdgePlaces& b) {
  return (a.mean_distance_to(b) + b.mean_distance_to(a)) / (a.size_ + b.size_);
}

}  // namespace fewfont
