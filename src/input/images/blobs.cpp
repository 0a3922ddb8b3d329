#include "input/images/blobs.h"

#include "input/images/disjoint_sets.h"
#include "input/images/quad.h"

namespace fewfont {
namespace {

Blob blob_of(std::vector<Blob::Run> runs) {
  Blob blob;
  for (const auto& [y, left, right] : runs) {
    const Point start = {static_cast<float>(left), static_cast<float>(y)};
    const Point size = {static_cast<float>(right - left), 1};
    blob.box.include(start);
    blob.box.include(start + size);
    blob.area += size.x;
    blob.centre = lerp(blob.centre, start + size * 0.5F, size.x / blob.area);
  }
  blob.runs = std::move(runs);
  return blob;
}

std::vector<Blob> find_blobs(const Field& field, float level, bool above) {
  std::vector<Blob::Run> runs;
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < field.width; ++x) {
      const int left = x;
      while (x < field.width && (field.at(x, y) > level) == above) ++x;
      if (x > left) runs.push_back({y, left, x});
    }
  }
  const int reach = above ? 1 : 0;
  DisjointSets sets(runs.size());
  for (std::size_t i = 0, first = 0; i < runs.size(); ++i) {
    const auto [y, left, right] = runs[i];
    while (std::pair(runs[first].y, runs[first].right + reach) <= std::pair(y - 1, left)) ++first;
    for (std::size_t k = first; runs[k].y < y && runs[k].left < right + reach; ++k)
      sets.unite(i, k);
  }
  std::vector<Blob> blobs;
  for (auto& group : sets.gather(std::move(runs))) blobs.push_back(blob_of(std::move(group)));
  return blobs;
}

}  // namespace

Polygon Blob::hull() const {
  std::vector<Point> points;
  for (const auto& [y, left, right] : runs) {
    points.push_back({static_cast<float>(left), y + 0.5F});
    points.push_back({static_cast<float>(right), y + 0.5F});
  }
  return convex_hull(std::move(points));
}

std::vector<Blob> blobs_above(const Field& field, float level) {
  return find_blobs(field, level, true);
}

std::vector<Blob> blobs_below(const Field& field, float level) {
  return find_blobs(field, level, false);
}

}  // namespace fewfont
