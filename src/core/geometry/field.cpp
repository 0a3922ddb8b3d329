#include "core/geometry/field.h"

#include "core/geometry/vectorised.h"

namespace fewfont {
namespace {

constexpr float kFlatness = 0.03F;  // pixels
constexpr int kLanes = 16;

struct Edge {
  Point from, to;
};

struct Crossing {
  int row;
  float x;
  int winding;
};

std::vector<Edge> edges_of(const Outline& outline) {
  std::vector<Edge> edges;
  for (const Contour& contour : outline) {
    const Polygon polygon = flatten(contour, kFlatness);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      edges.push_back({polygon[i == 0 ? polygon.size() - 1 : i - 1], polygon[i]});
    }
  }
  return edges;
}

/// The first pixel whose centre is at or past `coordinate`, within [0, count].
int first_pixel(float coordinate, int count) {
  return static_cast<int>(
      std::ceil(std::clamp(coordinate - 0.5F, 0.0F, static_cast<float>(count))));
}

/// Where the edges cross the middle of each row, in reading order.
std::vector<Crossing> crossings_of(const std::vector<Edge>& edges, int rows) {
  std::vector<Crossing> crossings;
  for (const auto& [from, to] : edges) {
    const int end = first_pixel(std::max(from.y, to.y), rows);
    for (int row = first_pixel(std::min(from.y, to.y), rows); row < end; ++row) {
      const float x = from.x + (to.x - from.x) * (row + 0.5F - from.y) / (to.y - from.y);
      crossings.push_back({row, x, to.y > from.y ? 1 : -1});
    }
  }
  std::ranges::sort(crossings, [](const Crossing& a, const Crossing& b) {
    return a.row != b.row ? a.row < b.row : a.x < b.x;
  });
  return crossings;
}

/// Lowers each pixel within `reach` of an edge to its squared distance. Rows must have room for
/// `kLanes` pixels past `width`.
FEWFONT_VECTORISED void lower_to_edges(const std::vector<Edge>& edges, int width, float reach,
                                       Field& squares) {
  for (const Edge& edge : edges) {
    const Point from = edge.from;
    const Point to = edge.to;
    const Point along = to - from;
    const Point inverse = along * (1 / std::max(dot(along, along), 1e-12F));
    const int right = first_pixel(std::max(from.x, to.x) + reach, width);
    const int bottom = first_pixel(std::min(from.y, to.y) - reach, squares.height);
    const int top = first_pixel(std::max(from.y, to.y) + reach, squares.height);
    for (int x = first_pixel(std::min(from.x, to.x) - reach, width); x < right; x += kLanes) {
      for (int y = bottom; y < top; ++y) {
        float* pixels = &squares.at(x, y);
        const float dy = y + 0.5F - from.y;
#pragma omp simd
        for (int lane = 0; lane < kLanes; ++lane) {
          const float dx = x + lane + 0.5F - from.x;
          const float unbounded = dx * inverse.x + dy * inverse.y;
          const float positive = unbounded > 0 ? unbounded : 0;
          const float t = positive < 1 ? positive : 1;
          const float ex = dx - t * along.x;
          const float ey = dy - t * along.y;
          const float square = ex * ex + ey * ey;
          pixels[lane] = square < pixels[lane] ? square : pixels[lane];
        }
      }
    }
  }
}

FEWFONT_VECTORISED void take_negative_roots(Field& squares, Field& field) {
  for (int y = 0; y < field.height; ++y) {
    const float* from = &squares.at(0, y);
    float* to = &field.at(0, y);
#pragma omp simd
    for (int x = 0; x < field.width; ++x) to[x] = -std::sqrt(from[x]);
  }
}

bool has_buried_crossing(const std::vector<Edge>& edges, int rows) {
  constexpr float kTouching = 1e-3F;
  const std::vector<Crossing> crossings = crossings_of(edges, rows);
  int winding = 0;
  for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
    winding += crossings[i].winding;
    const Crossing& next = crossings[i + 1];
    if (next.row != crossings[i].row) continue;
    const bool touching = next.x - crossings[i].x < kTouching;
    if (touching ? winding == 0 : winding != 0 && winding != 1) return true;
  }
  return false;
}

}  // namespace

Field distance_field(const Outline& outline, int width, int height, float reach) {
  const std::vector<Edge> edges = edges_of(outline);
  Field squares(width + kLanes, height, reach * reach);
  lower_to_edges(edges, width, reach, squares);
  Field field(width, height, 0);
  take_negative_roots(squares, field);

  const std::vector<Crossing> crossings = crossings_of(edges, height);
  int winding = 0;
  for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
    winding += crossings[i].winding;
    if (winding == 0) continue;
    const int end = first_pixel(crossings[i + 1].x, width);
    for (int x = first_pixel(crossings[i].x, width); x < end; ++x) {
      // A centre that lies exactly on an edge must still count as ink.
      float& value = field.at(x, crossings[i].row);
      value = std::max(-value, 1e-6F);
    }
  }
  return field;
}

float shared_ink(const Field& a, const Field& b, float widening) {
  int both = 0;
  int either = 0;
  for (std::size_t i = 0; i < a.values.size(); ++i) {
    both += std::min(a.values[i], b.values[i]) > -widening ? 1 : 0;
    either += std::max(a.values[i], b.values[i]) > -widening ? 1 : 0;
  }
  return static_cast<float>(both) / std::max(either, 1);
}

bool has_overlaps(const Outline& outline, float spacing) {
  const Box box = bounds(outline);
  if (box.empty()) return false;
  std::vector<Edge> edges = edges_of(transformed(
      outline,
      Transform::shifting({-box.left, -box.bottom}).then(Transform::scaling(1 / spacing))));
  const int rows = static_cast<int>(std::max(box.width(), box.height()) / spacing) + 1;
  if (has_buried_crossing(edges, rows)) return true;
  // Level edges show only along columns. Mirroring and reversing keeps the ink on the right.
  for (Edge& edge : edges) edge = {{edge.to.y, edge.to.x}, {edge.from.y, edge.from.x}};
  return has_buried_crossing(edges, rows);
}

Field transposed(const Field& field) {
  constexpr int kRowsAtOnce = 16;  // a cache line of the result
  Field result(field.height, field.width, 0);
  for (int first = 0; first < field.height; first += kRowsAtOnce) {
    for (int x = 0; x < field.width; ++x) {
      for (int y = first; y < std::min(first + kRowsAtOnce, field.height); ++y)
        result.at(y, x) = field.at(x, y);
    }
  }
  return result;
}

}  // namespace fewfont
