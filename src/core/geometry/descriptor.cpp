#include "core/geometry/descriptor.h"

#include <numbers>
#include <numeric>

namespace fewfont {
namespace {

constexpr int kCells = Descriptor::kCells;
constexpr int kDirections = Descriptor::kDirections;
constexpr float kUnitLength = 600;  // of the stored vector, whose entries rarely pass 0.4
constexpr float kAspectShare = 0.15F;
constexpr float kWeightShare = 0.06F;

using Histogram = std::array<float, sizeof(Descriptor::edges)>;

/// Shares an edge, given in cells, among the nearest cells and directions.
void add_edge(Histogram& histogram, Point from, Point to) {
  const Point along = to - from;
  const float size = length(along);
  const float angle =
      (std::atan2(along.y, along.x) / (2 * std::numbers::pi_v<float>)+1) * kDirections;
  const int direction = static_cast<int>(angle);
  const int pieces = 1 + static_cast<int>(size * 3);
  for (int piece = 0; piece < pieces; ++piece) {
    const Point at = lerp(from, to, (piece + 0.5F) / pieces);
    const int column = std::clamp(static_cast<int>(at.x), 0, kCells - 2);
    const int row = std::clamp(static_cast<int>(at.y), 0, kCells - 2);
    const auto share = [](float value, int bin) {
      return std::max(0.0F, 1 - std::abs(value - bin));
    };
    for (const int y : {row, row + 1}) {
      for (const int x : {column, column + 1}) {
        for (const int d : {direction, direction + 1}) {
          histogram[(y * kCells + x) * kDirections + d % kDirections] +=
              share(at.x, x) * share(at.y, y) * share(angle, d) * size / pieces;
        }
      }
    }
  }
}

}  // namespace

Descriptor describe(const Outline& outline) {
  const Box box = bounds(outline);
  const Transform to_cells = Transform::shifting({-box.left, -box.bottom})
                                 .then({(kCells - 1) / box.width(), (kCells - 1) / box.height()});
  Histogram histogram{};
  for (const Contour& contour : transformed(outline, to_cells)) {
    const Polygon polygon = flatten(contour, 0.02F);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      add_edge(histogram, polygon[i], polygon[(i + 1) % polygon.size()]);
    }
  }
  // Square roots make this the Hellinger distance, in which a serif counts beside a stem.
  const float total = std::accumulate(histogram.begin(), histogram.end(), 1e-6F);
  Descriptor descriptor;
  for (std::size_t i = 0; i < histogram.size(); ++i) {
    descriptor.edges[i] =
        std::min(255L, std::lround(kUnitLength * std::sqrt(histogram[i] / total)));
  }
  descriptor.log_aspect = std::log(box.width() / box.height());
  descriptor.log_weight = std::log(std::max(stroke_width(outline) / box.height(), 1e-3F));
  return descriptor;
}

float distance(const Descriptor& a, const Descriptor& b) {
  int squares = 0;
  for (std::size_t i = 0; i < a.edges.size(); ++i) {
    const auto difference = static_cast<std::int16_t>(a.edges[i] - b.edges[i]);
    squares += difference * difference;
  }
  const float aspect = a.log_aspect - b.log_aspect;
  const float weight = a.log_weight - b.log_weight;
  return squares / (2 * kUnitLength * kUnitLength) + kAspectShare * aspect * aspect +
         kWeightShare * weight * weight;
}

Quarters likeness_by_quarter(const Descriptor& a, const Descriptor& b) {
  constexpr int kHalfRow = kCells / 2 * kDirections;
  Quarters likeness{};
  for (int quarter = 0; quarter < std::ssize(likeness); ++quarter) {
    int shared = 0;
    int squares = 1;
    for (int row = 0; row < kCells / 2; ++row) {
      const int first = (2 * (quarter / 2 * kCells / 2 + row) + quarter % 2) * kHalfRow;
      for (int i = first; i < first + kHalfRow; ++i) {
        const std::int16_t ours = a.edges[i];
        const std::int16_t theirs = b.edges[i];
        shared += ours * theirs;
        squares += ours * ours + theirs * theirs;
      }
    }
    likeness[quarter] = 2.0F * shared / squares;
  }
  return likeness;
}

}  // namespace fewfont
