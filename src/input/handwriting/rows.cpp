#include "input/handwriting/rows.h"

#include "input/images/disjoint_sets.h"
#include "input/images/filters.h"

namespace fewfont {
namespace {

// In typical sizes.
constexpr float kLargestGroup = 3.5F;
constexpr float kTallestRow = 2;
constexpr float kFarthestPart = 0.65F;

/// Groups of ink that stand side by side. A row is one such band, or several if it has dots and
/// finals.
std::vector<Row> bands_of(std::vector<InkGroup> groups, float size) {
  DisjointSets sets(groups.size());
  for (std::size_t a = 0; a < groups.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const Point gap = gap_between(groups[a].box, groups[b].box);
      const float shorter = std::min(groups[a].box.height(), groups[b].box.height());
      if (gap.x < 3 * size && -gap.y > shorter / 2) sets.unite(a, b);
    }
  }
  return sets.gather(std::move(groups));
}

/// How far the band lies above or below the nearest part of the row, if the two can be one row.
std::optional<float> distance_to(const Row& row, const Row& band, float size) {
  std::vector<float> gaps;
  std::vector<float> heights;
  for (const InkGroup& group : band) {
    const auto apart = [&](const InkGroup& other) { return gap_between(other.box, group.box).x; };
    const float nearest = std::max(0.0F, apart(*std::ranges::min_element(row, {}, apart)));
    Box near;
    for (const InkGroup& other : row) {
      if (apart(other) > nearest + 2 * size) continue;
      for (const Point corner : corners_of(other.box)) near.include(corner);
    }
    gaps.push_back(gap_between(near, group.box).y);
    heights.push_back(std::max(near.top, group.box.top) - std::min(near.bottom, group.box.bottom));
  }
  const float gap = quantile(gaps, 0.5F);
  // The pieces of a syllable are smaller than it, and lie closer than rows do.
  const float tallest = gap < 0.15F * size ? 1.3F * kTallestRow : kTallestRow;
  if (gap > kFarthestPart * size || quantile(heights, 0.5F) > tallest * size) return std::nullopt;
  return gap;
}

Row with_stacks_joined(Row row) {
  DisjointSets groups(row.size());
  std::ranges::sort(row, {}, [](const InkGroup& group) { return group.box.centre().x; });
  for (std::size_t a = 0; a < row.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const float narrower = std::min(row[a].box.width(), row[b].box.width());
      if (-gap_between(row[a].box, row[b].box).x > narrower / 2) groups.unite(a, b);
    }
  }
  Row joined;
  for (const Row& stack : groups.gather(std::move(row))) {
    joined.emplace_back();
    for (const InkGroup& group : stack) joined.back().add(group);
  }
  return joined;
}

}  // namespace

float typical_size(std::span<const InkGroup> groups) {
  std::vector<float> sizes;
  for (const InkGroup& group : groups) sizes.push_back(group.size());
  // Weighted by size, so that dots count for little; capped, so that an edge or a pencil does too.
  const float cap = quantile(sizes, 0.85F);
  std::ranges::sort(sizes);
  float weight = 0;
  for (const float size : sizes) weight += 0.7F * std::min(size, cap);
  return *std::ranges::find_if(sizes, [&](float s) { return (weight -= std::min(s, cap)) <= 0; });
}

std::vector<Row> find_rows(std::vector<InkGroup> groups) {
  if (groups.empty()) return {};
  const float size = typical_size(groups);
  std::erase_if(groups, [&](const InkGroup& group) { return group.size() > kLargestGroup * size; });
  std::vector<Row> bands = bands_of(std::move(groups), size);
  std::ranges::sort(bands, std::greater(), [](const Row& band) {
    float extent = 0;
    for (const InkGroup& group : band) extent += group.size();
    return extent;
  });
  std::vector<Row> rows;
  for (Row& band : bands) {
    Row* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (Row& row : rows) {
      if (const auto gap = distance_to(row, band, size); gap && *gap < least) {
        least = *gap;
        nearest = &row;
      }
    }
    if (nearest == nullptr) nearest = &rows.emplace_back();
    std::ranges::move(band, std::back_inserter(*nearest));
  }
  for (Row& row : rows) row = with_stacks_joined(std::move(row));
  std::ranges::sort(rows, std::greater(),
                    [](const Row& row) { return row.front().box.centre().y; });
  return rows;
}

}  // namespace fewfont
