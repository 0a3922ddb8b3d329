#include "input/images/canvas.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <memory>

#include "core/base/error.h"

namespace fewfont {
namespace {

using Surface =
    std::unique_ptr<cairo_surface_t,
                    decltype([](cairo_surface_t* surface) { cairo_surface_destroy(surface); })>;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(bytes)->append(data, data + size);
  return CAIRO_STATUS_SUCCESS;
}

void paint_on(const Surface& surface, const Painter& paint) {
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(surface.get()),
                                                                  cairo_destroy);
  paint(canvas.get());
  if (const cairo_status_t status = cairo_status(canvas.get()); status != CAIRO_STATUS_SUCCESS)
    throw Error(std::string("drawing failed: ") + cairo_status_to_string(status));
  cairo_surface_flush(surface.get());
}

/// Visits each pixel of an image surface, with its place in a field.
void for_each_pixel(const Surface& surface, const auto& visit) {
  auto* pixel = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  const int width = cairo_image_surface_get_width(surface.get());
  for (int y = cairo_image_surface_get_height(surface.get()) - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x) visit(x, y, *pixel++);
  }
}

}  // namespace

Field painted_field(int width, int height, const Painter& paint) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
  paint_on(surface, paint);
  Field lightness(width, height, 0);
  Field opacity(width, height, 0);
  for_each_pixel(surface, [&](int x, int y, std::uint32_t pixel) {
    const auto channel = [&](unsigned shift) { return static_cast<float>(pixel >> shift & 0xFFU); };
    opacity.at(x, y) = channel(24) / 255;
    lightness.at(x, y) =
        (0.3F * channel(16) + 0.5F * channel(8) + 0.2F * channel(0)) / std::max(channel(24), 1.0F);
  });
  return on_paper(std::move(lightness), opacity);
}

std::string painted_png(const Field& lightness, const Painter& paint) {
  const Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, lightness.width, lightness.height));
  for_each_pixel(surface, [&](int x, int y, std::uint32_t& pixel) {
    pixel = 0x010101 * std::lround(255 * std::clamp(lightness.at(x, y), 0.0F, 1.0F));
  });
  cairo_surface_mark_dirty(surface.get());
  paint_on(surface, [&](cairo_t* canvas) {
    cairo_translate(canvas, 0, lightness.height);
    cairo_scale(canvas, 1, -1);
    paint(canvas);
  });
  std::string bytes;
  cairo_surface_write_to_png_stream(surface.get(), append, &bytes);
  return bytes;
}

std::string painted_pdf(Point size, const Painter& paint) {
  std::string bytes;
  Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, size.x, size.y));
  // A fixed date keeps the bytes the same from run to run.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                 "2000-01-01T00:00:00Z");
  paint_on(surface, paint);
  surface.reset();
  return bytes;
}

std::string painted_svg(Point size, const Painter& paint) {
  std::string bytes;
  paint_on(Surface(cairo_svg_surface_create_for_stream(append, &bytes, size.x, size.y)), paint);
  return bytes;
}

void fill(cairo_t* canvas, const Outline& outline) {
  const Box box = bounds(outline);
  for (const Contour& contour : outline) {
    cairo_new_sub_path(canvas);
    for (const Point point : flatten(contour, box.height() / 1000))
      cairo_line_to(canvas, point.x, point.y);
    cairo_close_path(canvas);
  }
  cairo_fill(canvas);
}

}  // namespace fewfont
