#include "core/tracing/crossings.h"

namespace fewfont {
namespace {

struct Edge {
  Point low, high;  // by y
  std::size_t contour;
};

/// Edges that share an end do not cross.
bool cross_each_other(const Edge& a, const Edge& b) {
  const auto straddles = [](const Edge& line, const Edge& other) {
    const Point along = line.high - line.low;
    return cross(along, other.low - line.low) * cross(along, other.high - line.low) < 0;
  };
  return std::max(a.low.x, a.high.x) >= std::min(b.low.x, b.high.x) &&
         std::max(b.low.x, b.high.x) >= std::min(a.low.x, a.high.x) && a.high != b.low &&
         a.low != b.low && a.high != b.high && straddles(a, b) && straddles(b, a);
}

}  // namespace

std::vector<bool> crossing_contours(const Outline& outline, float tolerance) {
  std::vector<Edge> edges;
  for (std::size_t c = 0; c < outline.size(); ++c) {
    const Polygon polygon = flatten(outline[c], tolerance);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point from = polygon[i == 0 ? polygon.size() - 1 : i - 1];
      edges.push_back(from.y < polygon[i].y ? Edge{from, polygon[i], c}
                                            : Edge{polygon[i], from, c});
    }
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.low.y; });
  std::vector<bool> crossing(outline.size(), false);
  for (auto a = edges.begin(); a != edges.end(); ++a) {
    for (auto b = a + 1; b != edges.end() && b->low.y <= a->high.y; ++b) {
      if (cross_each_other(*a, *b)) crossing[a->contour] = crossing[b->contour] = true;
    }
  }
  return crossing;
}

bool has_crossings(const Outline& outline, float tolerance) {
  return std::ranges::count(crossing_contours(outline, tolerance), true) > 0;
}

}  // namespace fewfont
