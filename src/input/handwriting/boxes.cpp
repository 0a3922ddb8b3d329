#include "input/handwriting/boxes.h"

#include <utility>

#include "input/images/blobs.h"
#include "input/images/disjoint_sets.h"
#include "input/images/filters.h"

namespace fewfont {
namespace {

constexpr float kSmallestSide = 24;  // pixels
constexpr std::size_t kMostBoxes = 1500;

float aspect_of(const Quad& quad) {
  return length(across(quad)) / length(upward(quad));
}

bool is_boxlike(const Quad& quad) {
  const float unevenness = length(quad[0] - quad[1] + quad[2] - quad[3]);
  return unevenness < 0.15F * std::sqrt(area(quad)) &&
         std::abs(dot(unit(across(quad)), unit(upward(quad)))) < 0.4F &&
         std::abs(std::log(aspect_of(quad))) < 0.9F;
}

bool is_within(Point at, const Quad& quad) {
  for (int i = 0; i < 4; ++i) {
    if (cross(quad[(i + 1) % 4] - quad[i], at - quad[i]) < 0) return false;
  }
  return true;
}

/// The four-sided blanks that lines enclose. Pale lines close only at a low level, and pale guides
/// inside a box open only at a high one.
std::vector<Quad> enclosed_quads(const Field& darkness) {
  std::vector<Quad> quads;
  for (const float level : {0.08F, 0.16F, 0.3F}) {
    for (const Blob& blank : blobs_below(darkness, level)) {
      const Box& box = blank.box;
      if (blank.area < kSmallestSide * kSmallestSide || box.left == 0 || box.bottom == 0 ||
          box.right == darkness.width || box.top == darkness.height) {
        continue;
      }
      const std::optional<Quad> quad = enclosing_quad(blank.hull(), 0.95F);
      if (quad && is_boxlike(*quad) && blank.area > 0.5F * area(*quad)) quads.push_back(*quad);
    }
  }
  return quads;
}

/// Those of about the model's size and shape, the largest of any that overlap.
std::vector<Quad> like(const Quad& model, std::span<const Quad> largest_first) {
  std::vector<Quad> found;
  for (const Quad& other : largest_first) {
    const Quad quad = facing(other, across(model));
    if (std::abs(std::log(area(quad) / area(model))) < 0.6F &&
        std::abs(std::log(aspect_of(quad) / aspect_of(model))) < 0.25F &&
        std::ranges::none_of(found, [&](const Quad& q) { return is_within(centre_of(quad), q); })) {
      found.push_back(quad);
    }
  }
  return found;
}

}  // namespace

std::vector<Cell> find_boxes(const Field& darkness) {
  std::vector<Quad> quads = enclosed_quads(blurred(darkness, 1));
  if (quads.size() > 3 * kMostBoxes) return {};  // squared paper
  std::ranges::sort(quads, std::greater(), [](const Quad& quad) { return area(quad); });
  // The boxes are the size that covers the most. A frame round the page is too few to count, and
  // the strips that guides cut a box into are smaller.
  std::vector<Quad> boxes;
  float best = 0;
  float last_tried = std::numeric_limits<float>::max();
  for (const Quad& model : quads) {
    if (area(model) > 0.9F * last_tried) continue;
    last_tried = area(model);
    std::vector<Quad> found = like(model, quads);
    float score = 0;
    for (const Quad& quad : found) score += std::pow(area(quad), 1.2F);
    if (found.size() < 3) score *= 1e-3F;
    if (score > best) {
      best = score;
      boxes = std::move(found);
    }
  }
  if (boxes.empty()) return {};
  std::vector<float> aspects;
  for (const Quad& box : boxes) aspects.push_back(aspect_of(box));
  return read_cells(darkness, boxes, quantile(aspects, 0.5F), PageKind::kAny);
}

std::vector<Cell> in_reading_order(std::vector<Cell> cells, int quarters) {
  Point right;
  for (Cell& cell : cells) {
    cell.place = turned(cell.place, quarters);
    cell.ink = turned(std::move(cell.ink), quarters);
    right = right + across(cell.place);
  }
  std::ranges::sort(cells, {}, [&](const Cell& cell) { return dot(centre_of(cell.place), right); });
  // Each box says where its own row goes on, so rows may converge or bend.
  DisjointSets groups(cells.size());
  for (std::size_t a = 0; a < cells.size(); ++a) {
    const Quad& from = cells[a].place;
    for (std::size_t b = a + 1; b < cells.size(); ++b) {
      const Point along = unit(across(from) + across(cells[b].place));
      const Point step = centre_of(cells[b].place) - centre_of(from);
      if (std::abs(cross(along, step)) < 0.4F * length(upward(from))) {
        groups.unite(a, b);
        break;
      }
    }
  }
  auto rows = groups.gather(std::exchange(cells, {}));
  std::ranges::sort(rows, std::greater(),
                    [&](const auto& row) { return cross(right, centre_of(row.front().place)); });
  for (std::vector<Cell>& row : rows) std::ranges::move(row, std::back_inserter(cells));
  return cells;
}

}  // namespace fewfont
