#include "core/geometry/svg_path.h"

namespace fewfont {

std::string svg_path(const Outline& outline) {
  const auto place = [](Point p) {
    return std::to_string(std::lround(p.x)) + ' ' + std::to_string(std::lround(-p.y));
  };
  std::string path;
  for (const Contour& contour : outline) {
    walk(
        contour, [&](Point start) { path += 'M' + place(start); },
        [&](Point end) { path += 'L' + place(end); },
        [&](Point control, Point end) { path += 'Q' + place(control) + ' ' + place(end); });
    path += 'Z';
  }
  return path;
}

}  // namespace fewfont
