#include "input/images/strays.h"

#include "input/images/quad.h"

namespace fewfont {
namespace {

float size_of(const Box& box) {
  return std::max(box.width(), box.height());
}

Outline largest_first(Outline outline) {
  std::vector<std::pair<float, Contour>> sized;
  for (Contour& contour : outline)
    sized.emplace_back(-size_of(bounds({contour})), std::move(contour));
  std::ranges::stable_sort(sized, {}, [](const auto& entry) { return entry.first; });
  for (std::size_t i = 0; i < sized.size(); ++i) outline[i] = std::move(sized[i].second);
  return outline;
}

}  // namespace

Point gap_between(const Box& a, const Box& b) {
  return {std::max(a.left, b.left) - std::min(a.right, b.right),
          std::max(a.bottom, b.bottom) - std::min(a.top, b.top)};
}

Outline without_far_specks(Outline outline) {
  Outline kept;
  Box whole;
  for (Contour& contour : largest_first(std::move(outline))) {
    const Box box = bounds({contour});
    const Point gap = gap_between(whole, box);
    const float size = size_of(whole);
    const bool is_aside = gap.x > 0.4F * size || std::min(gap.x, gap.y) > 0.25F * size;
    if (!kept.empty() && size_of(box) < 0.15F * size && (is_aside || gap.y > 0.9F * size)) continue;
    for (const Point corner : corners_of(box)) whole.include(corner);
    kept.push_back(std::move(contour));
  }
  return kept;
}

bool is_dot(const Contour& contour, float stroke) {
  return area(Outline{contour}) > 0 && size_of(bounds({contour})) < 1.3F * stroke;
}

Outline without_dots(Outline outline) {
  const float stroke = stroke_width(outline);
  const auto is_speck = [&](const Contour& contour) { return is_dot(contour, stroke); };
  Outline strokes;
  std::ranges::remove_copy_if(outline, std::back_inserter(strokes), is_speck);
  return area(strokes) > 0.9F * area(outline) ? strokes : outline;
}

std::optional<Outline> inside_of_frame(Outline outline) {
  if (outline.size() < 3) return std::nullopt;
  outline = largest_first(std::move(outline));
  const Box opening = bounds({outline[1]});
  const Polygon hole = flatten(outline[1], size_of(opening) / 200);
  const std::optional<Quad> quad = enclosing_quad(convex_hull(hole), 0.93F);
  if (!quad || -area(Outline{outline[1]}) < 0.9F * area(*quad)) return std::nullopt;
  outline.erase(outline.begin(), outline.begin() + 2);
  const Box rest = bounds(outline);
  const bool is_inside = rest.left > opening.left && rest.right < opening.right &&
                         rest.bottom > opening.bottom && rest.top < opening.top;
  return is_inside ? std::optional(std::move(outline)) : std::nullopt;
}

}  // namespace fewfont
