#include "pages/rows.h"

#include "pictures/filters.h"
#include "pictures/groups.h"

namespace fewfont {
namespace {

// In typical sizes.
constexpr float kLargestMark = 3.5F;
constexpr float kTallestRow = 2;
constexpr float kFarthestPart = 0.65F;

/// Marks that stand side by side. A row is one such band, or several if it has dots and finals.
std::vector<Row> bands_of(std::vector<Mark> marks, float size) {
  Groups groups(marks.size());
  for (std::size_t a = 0; a < marks.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const Point gap = gap_between(marks[a].box, marks[b].box);
      const float shorter = std::min(marks[a].box.height(), marks[b].box.height());
      if (gap.x < 3 * size && -gap.y > shorter / 2) groups.link(a, b);
    }
  }
  return groups.gather(std::move(marks));
}

/// How far the band lies above or below the nearest part of the row, if the two can be one row.
std::optional<float> distance_to(const Row& row, const Row& band, float size) {
  std::vector<float> gaps;
  std::vector<float> heights;
  for (const Mark& mark : band) {
    const auto apart = [&](const Mark& other) { return gap_between(other.box, mark.box).x; };
    const float nearest = std::max(0.0F, apart(*std::ranges::min_element(row, {}, apart)));
    Box near;
    for (const Mark& other : row) {
      if (apart(other) > nearest + 2 * size) continue;
      for (const Point corner : corners_of(other.box)) near.include(corner);
    }
    gaps.push_back(gap_between(near, mark.box).y);
    heights.push_back(std::max(near.top, mark.box.top) - std::min(near.bottom, mark.box.bottom));
  }
  const float gap = quantile(gaps, 0.5F);
  // The pieces of a syllable are smaller than it, and lie closer than rows do.
  const float tallest = gap < 0.15F * size ? 1.3F * kTallestRow : kTallestRow;
  if (gap > kFarthestPart * size || quantile(heights, 0.5F) > tallest * size) return std::nullopt;
  return gap;
}

Row with_stacks_joined(Row row) {
  Groups groups(row.size());
  std::ranges::sort(row, {}, [](const Mark& mark) { return mark.box.centre().x; });
  for (std::size_t a = 0; a < row.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const float narrower = std::min(row[a].box.width(), row[b].box.width());
      if (-gap_between(row[a].box, row[b].box).x > narrower / 2) groups.link(a, b);
    }
  }
  Row joined;
  for (const Row& stack : groups.gather(std::move(row))) {
    joined.emplace_back();
    for (const Mark& mark : stack) joined.back().add(mark);
  }
  return joined;
}

}  // namespace

float typical_size(std::span<const Mark> marks) {
  std::vector<float> sizes;
  for (const Mark& mark : marks) sizes.push_back(mark.size());
  // Weighted by size, so that dots count for little; capped, so that an edge or a pencil does too.
  const float cap = quantile(sizes, 0.85F);
  std::ranges::sort(sizes);
  float weight = 0;
  for (const float size : sizes) weight += 0.7F * std::min(size, cap);
  return *std::ranges::find_if(sizes, [&](float s) { return (weight -= std::min(s, cap)) <= 0; });
}

std::vector<Row> find_rows(std::vector<Mark> marks) {
  if (marks.empty()) return {};
  const float size = typical_size(marks);
  std::erase_if(marks, [&](const Mark& mark) { return mark.size() > kLargestMark * size; });
  std::vector<Row> bands = bands_of(std::move(marks), size);
  std::ranges::sort(bands, std::greater(), [](const Row& band) {
    float extent = 0;
    for (const Mark& mark : band) extent += mark.size();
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
