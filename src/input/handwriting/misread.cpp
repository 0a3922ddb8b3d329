#include "input/handwriting/misread.h"

#include "core/font/lettering.h"
#include "core/text/unicode.h"
#include "input/images/canvas.h"
#include "input/images/filters.h"

namespace fewfont {

std::string numbered_picture(const Field& darkness, std::span<const Written> found,
                             std::u32string_view text, std::span<const Face> library) {
  constexpr int kLongestSide = 1600;
  const int side = std::max(darkness.width, darkness.height);
  const int step = 1 + side / kLongestSide;
  Field page = averaged(darkness, step, step);
  for (float& value : page.values) value = 1 - value;
  const float em = std::max(14.0F, side / 60.0F);
  return painted_png(page, [&](cairo_t* canvas) {
    cairo_scale(canvas, 1.0 / step, 1.0 / step);
    cairo_set_line_width(canvas, em / 16);
    cairo_set_source_rgb(canvas, 0.85, 0.1, 0.1);
    for (std::size_t i = 0; i < found.size(); ++i) {
      Box box;
      for (const Point corner : found[i].place) {
        cairo_line_to(canvas, corner.x, corner.y);
        box.include(corner);
      }
      cairo_close_path(canvas);
      cairo_stroke(canvas);
      std::u32string label = from_utf8(std::to_string(i + 1) + ' ');
      if (i < text.size()) label += text[i];
      const Point at = {box.left, std::min(box.top + em / 5, darkness.height - em)};
      fill(canvas, lettering(library, label, at, em));
    }
  });
}

}  // namespace fewfont
