#include "core/geometry/pen_trail.h"

namespace fewfont {

void add_pen_trail(Point from, float from_radius, Point to, float to_radius, Field& field) {
  const float reach = std::max(from_radius, to_radius) + 2;
  const auto range = [&](float a, float b, float count) {
    return std::pair(static_cast<int>(std::clamp(std::min(a, b) - reach, 0.0F, count)),
                     static_cast<int>(std::clamp(std::max(a, b) + reach, 0.0F, count)));
  };
  const auto [left, right] = range(from.x, to.x, field.width);
  const auto [bottom, top] = range(from.y, to.y, field.height);
  const Point along = to - from;
  const Point to_share = along * (1 / std::max(dot(along, along), 1e-6F));
  for (int y = bottom; y < top; ++y) {
    float* row = &field.at(0, y);
    for (int x = left; x < right; ++x) {
      const Point offset = Point{x + 0.5F, y + 0.5F} - from;
      const float t = std::min(std::max(dot(offset, to_share), 0.0F), 1.0F);
      const float radius = from_radius + t * (to_radius - from_radius);
      row[x] = std::max(row[x], radius - length(offset - along * t));
    }
  }
}

}  // namespace fewfont
