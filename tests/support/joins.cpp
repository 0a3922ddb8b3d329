#include "support/joins.h"

#include "core/geometry/measures.h"

namespace fewfont {
namespace {

/// By the non-zero rule, since a font's contours may overlap.
bool is_in_ink(std::span<const Polygon> ink, Point point) {
  int winding = 0;
  for (const Polygon& polygon : ink) {
    if (surrounds(polygon, point)) winding += area(polygon) > 0 ? 1 : -1;
  }
  return winding != 0;
}

std::vector<Polygon> flattened(const Outline& outline) {
  std::vector<Polygon> polygons;
  for (const Contour& contour : outline) polygons.push_back(flatten(contour, 0.5F));
  return polygons;
}

bool overlap(const Outline& first, const Outline& second) {
  constexpr float kStep = 3;  // units
  const std::vector<Polygon> ink = flattened(second);
  const float left = bounds(second).left;
  for (const Polygon& edge : flattened(first)) {
    for (Point from = edge.back(); const Point to : edge) {
      const int steps = 1 + static_cast<int>(length(to - from) / kStep);
      for (int i = 0; i < steps; ++i) {
        const Point point = lerp(from, to, static_cast<float>(i) / steps);
        if (point.x > left && is_in_ink(ink, point)) return true;
      }
      from = to;
    }
  }
  return false;
}

}  // namespace

Setter::Setter(const std::string& font, const char* feature)
    : file_("font.ttf", font), shaper_(font), feature_(feature) {}

std::vector<Outline> Setter::set(std::u32string_view text) const {
  std::vector<Outline> outlines;
  for (const ShapedGlyph& glyph : shaper_.shaped(text, "en", feature_))
    outlines.push_back(
        transformed(file_.glyph(glyph.id, 0).outline, Transform::shifting(glyph.at)));
  return outlines;
}

bool Setter::touches(std::u32string_view text, std::size_t first) const {
  const std::vector<Outline> outlines = set(text);
  return overlap(outlines.at(first), outlines.at(first + 1));
}

std::vector<std::u32string> Setter::touching_pairs(std::u32string_view letters) const {
  std::vector<std::u32string> pairs;
  for (const char32_t first : letters) {
    for (const char32_t second : letters) {
      if (touches(std::u32string{first, second})) pairs.push_back({first, second});
    }
  }
  return pairs;
}

}  // namespace fewfont
