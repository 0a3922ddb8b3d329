#include "core/geometry/svg_path.h"

namespace fewfont {

std::string svg_path(const Outline& outline) {
  const auto place = [](Point p) {
    return std::to_string(std::lround(p.x)) + ' ' + std::to_string(std::lround(-p.y));
  };
  std::string path;
  for (const Contour& contour : outline) {
    const auto end_of = [&](std::size_t i) {
      const Node& next = contour[(i + 1) % contour.size()];
      if (contour[i].on_curve) return contour[i].at;
      return next.on_curve ? next.at : lerp(contour[i].at, next.at, 0.5F);
    };
    path += 'M' + place(end_of(contour.size() - 1));
    for (std::size_t i = 0; i < contour.size(); ++i) {
      if (!contour[i].on_curve) {
        path += 'Q' + place(contour[i].at) + ' ' + place(end_of(i));
      } else if (contour[(i + contour.size() - 1) % contour.size()].on_curve) {
        path += 'L' + place(contour[i].at);
      }
    }
    path += 'Z';
  }
  return path;
}

}  // namespace fewfont
