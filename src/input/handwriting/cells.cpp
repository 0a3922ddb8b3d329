#include "input/handwriting/cells.h"

#include "input/handwriting/ruling.h"
#include "input/images/blobs.h"
#include "input/images/filters.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr float kInset = 0.025F;  // of a side: clear of the line's blur
constexpr float kRim = 0.06F;     // of a side: where a bent line may still show
constexpr float kCorner = 0.3F;   // of a side: where a label may be

using InkGroups = std::vector<InkGroup>;

/// How far the box reaches from the nearest side of the cell, and how near it comes, as shares.
std::pair<float, float> depth_of(const Box& box, Point cell) {
  const Point near = {std::min(box.left, cell.x - box.right) / cell.x,
                      std::min(box.bottom, cell.y - box.top) / cell.y};
  return {std::min(near.x + box.width() / cell.x, near.y + box.height() / cell.y),
          std::min(near.x, near.y)};
}

/// Labels are printed in the same corner of nearly every box, and may be too pale to be traced in
/// some.
void remove_labels(std::span<const Field> insides, std::vector<InkGroups>& cells, Point size) {
  constexpr float kFaintestLabel = 0.12F;
  std::vector<std::vector<Blob>> blobs;
  for (const Field& inside : insides) blobs.push_back(blobs_above(inside, kFaintestLabel));
  for (const Point corner : corners_of({0, 0, size.x, size.y})) {
    const auto reach = [&](const Box& box) {
      return Point{
          std::max(std::abs(box.left - corner.x), std::abs(box.right - corner.x)) / size.x,
          std::max(std::abs(box.bottom - corner.y), std::abs(box.top - corner.y)) / size.y};
    };
    std::vector<float> widths;
    std::vector<float> heights;
    for (const std::vector<Blob>& in_cell : blobs) {
      Box label;
      for (const Blob& blob : in_cell) {
        const Point far = reach(blob.box);
        if (blob.area > 1e-3F * size.x * size.y && std::max(far.x, far.y) < kCorner)
          label.include(far);
      }
      if (label.empty()) continue;
      widths.push_back(label.right);
      heights.push_back(label.top);
    }
    if (widths.size() < 4 || widths.size() * 10 < cells.size() * 6) continue;
    const Point usual = {quantile(widths, 0.5F), quantile(heights, 0.5F)};
    const auto is_label = [&](const InkGroup& group) {
      const Point far = reach(group.box);
      return std::max(far.x, far.y) < kCorner &&
             far.x - group.box.width() / size.x / 2 < usual.x + kRim / 2 &&
             far.y - group.box.height() / size.y / 2 < usual.y + kRim / 2;
    };
    for (InkGroups& groups : cells) std::erase_if(groups, is_label);
  }
}

InkGroup joined(const InkGroups& groups) {
  InkGroup whole;
  for (const InkGroup& group : groups) whole.add(group);
  return InkGroup(without_far_specks(std::move(whole.outline)));
}

}  // namespace

std::vector<Cell> read_cells(const Field& darkness, std::span<const Quad> boxes, float aspect,
                             PageKind paper) {
  if (boxes.empty()) return {};
  std::vector<float> areas;
  for (const Quad& box : boxes) areas.push_back(std::abs(area(box)));
  const float height = std::ceil(std::sqrt(quantile(areas, 0.75F) / aspect));
  const Point size = {std::ceil(height * aspect), height};
  const float inset = kInset + 1 / std::min(size.x, size.y);

  std::vector<Field> insides(boxes.size());
  parallel_for(boxes.size(), [&](std::size_t i) {
    const Quad inside = Perspective(boxes[i])(Box{inset, inset, 1 - inset, 1 - inset});
    insides[i] = straightened(darkness, inside, static_cast<int>(size.x), static_cast<int>(size.y));
    remove_guides(insides[i]);
    if (paper == PageKind::kTemplate) return;
    Field sideways = transposed(insides[i]);
    remove_guides(sideways);
    insides[i] = transposed(sideways);
  });
  const Pen pen = measure_pen(insides);
  std::vector<InkGroups> groups(boxes.size());
  parallel_for(boxes.size(), [&](std::size_t i) {
    groups[i] = trace_ink_groups(insides[i], pen, paper);
    std::erase_if(groups[i], [&](const InkGroup& m) { return depth_of(m.box, size).first < kRim; });
  });
  if (paper == PageKind::kAny) remove_labels(insides, groups, size);

  std::vector<Cell> cells;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const InkGroup ink = joined(groups[i]);
    Cell& cell = cells.emplace_back(boxes[i]);
    if (ink.outline.empty()) continue;
    cell.ink = InkGroup(transformed(ink.outline, Transform::scaling(1 / height)));
    cell.is_dot = ink.size() < std::min(3 * pen.width, 0.1F * height);
    cell.is_cut = depth_of(ink.box, size).second < 1 / height;
  }
  return cells;
}

}  // namespace fewfont
