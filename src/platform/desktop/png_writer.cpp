#include "platform/graphics.h"

#include <plutovg.h>

#include <cmath>
#include <memory>

namespace fewfont {

namespace {

void add_path(plutovg_canvas_t* canvas, const Outline& outline) {
  for (const Contour& contour : outline) {
    walk(
        contour, [&](Point start) { plutovg_canvas_move_to(canvas, start.x, start.y); },
        [&](Point end) { plutovg_canvas_line_to(canvas, end.x, end.y); },
        [&](Point control, Point end) {
          plutovg_canvas_quad_to(canvas, control.x, control.y, end.x, end.y);
        });
    plutovg_canvas_close_path(canvas);
  }
}

}  // namespace

std::string to_png(const Graphic& graphic, const Field& lightness, float scale) {
  const std::unique_ptr<plutovg_surface_t, decltype(&plutovg_surface_destroy)> surface(
      plutovg_surface_create(lightness.width, lightness.height), plutovg_surface_destroy);
  if (!surface) throw std::bad_alloc();
  auto* pixel = reinterpret_cast<std::uint32_t*>(plutovg_surface_get_data(surface.get()));
  for (int y = lightness.height - 1; y >= 0; --y) {
    for (int x = 0; x < lightness.width; ++x)
      *pixel++ =
          0xFF000000 + 0x010101 * std::lround(255 * std::clamp(lightness.at(x, y), 0.0F, 1.0F));
  }
  const std::unique_ptr<plutovg_canvas_t, decltype(&plutovg_canvas_destroy)> canvas(
      plutovg_canvas_create(surface.get()), plutovg_canvas_destroy);
  plutovg_canvas_translate(canvas.get(), 0, lightness.height);
  plutovg_canvas_scale(canvas.get(), scale, -scale);
  for (const auto& [outline, colour, line_width] : graphic) {
    plutovg_canvas_set_rgb(canvas.get(), colour.red, colour.green, colour.blue);
    plutovg_canvas_set_line_width(canvas.get(), line_width);
    add_path(canvas.get(), outline);
    (line_width > 0 ? plutovg_canvas_stroke : plutovg_canvas_fill)(canvas.get());
  }
  std::string bytes;
  const auto append = [](void* file, void* data, int size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(data), size);
  };
  if (!plutovg_surface_write_to_png_stream(surface.get(), append, &bytes)) throw std::bad_alloc();
  return bytes;
}

}  // namespace fewfont
