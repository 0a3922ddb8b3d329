#include "support/canvas.h"

#include <cstdint>
#include <memory>

namespace fewfont {
namespace {

void add_path(cairo_t* canvas, const Outline& outline) {
  const Box box = bounds(outline);
  for (const Contour& contour : outline) {
    cairo_new_sub_path(canvas);
    for (const Point point : flatten(contour, box.height() / 1000))
      cairo_line_to(canvas, point.x, point.y);
    cairo_close_path(canvas);
  }
}

}  // namespace

Field painted_field(int width, int height, const CanvasWork& work) {
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(surface.get()),
                                                                  cairo_destroy);
  cairo_set_source_rgb(canvas.get(), 1, 1, 1);
  cairo_paint(canvas.get());
  work(canvas.get());
  cairo_surface_flush(surface.get());
  const auto* pixel = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  Field lightness(width, height, 0);
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x) lightness.at(x, y) = static_cast<float>(*pixel++ & 0xFFU) / 255;
  }
  return lightness;
}

void fill(cairo_t* canvas, const Outline& outline) {
  add_path(canvas, outline);
  cairo_fill(canvas);
}

void paint(cairo_t* canvas, const Graphic& graphic) {
  for (const auto& [outline, colour, line_width] : graphic) {
    cairo_set_source_rgb(canvas, colour.red, colour.green, colour.blue);
    cairo_set_line_width(canvas, line_width);
    add_path(canvas, outline);
    (line_width > 0 ? cairo_stroke : cairo_fill)(canvas);
  }
}

}  // namespace fewfont
