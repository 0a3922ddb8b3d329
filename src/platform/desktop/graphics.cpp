#include "platform/graphics.h"

#include <hpdf.h>
#include <plutovg.h>

#include <cmath>
#include <memory>

#include "core/base/error.h"

namespace fewfont {

namespace {

void add_path(HPDF_Page page, const Outline& outline) {
  for (const Contour& contour : outline) {
    Point at;
    const auto move = [&](Point start) {
      HPDF_Page_MoveTo(page, start.x, start.y);
      at = start;
    };
    const auto line = [&](Point end) {
      HPDF_Page_LineTo(page, end.x, end.y);
      at = end;
    };
    walk(contour, move, line, [&](Point control, Point end) {
      const Point first = lerp(control, at, 1.0F / 3);
      const Point second = lerp(control, end, 1.0F / 3);
      HPDF_Page_CurveTo(page, first.x, first.y, second.x, second.y, end.x, end.y);
      at = end;
    });
    HPDF_Page_ClosePath(page);
  }
}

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

std::string to_pdf(const Graphic& graphic, Point size, float scale) {
  const std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(&HPDF_Free)> pdf(
      HPDF_New(nullptr, nullptr), HPDF_Free);
  if (!pdf) throw std::bad_alloc();
  HPDF_SetCompressionMode(pdf.get(), HPDF_COMP_ALL);
  HPDF_Page page = HPDF_AddPage(pdf.get());
  HPDF_Page_SetWidth(page, size.x * scale);
  HPDF_Page_SetHeight(page, size.y * scale);
  HPDF_Page_Concat(page, scale, 0, 0, scale, 0, 0);
  for (const auto& [outline, colour, line_width] : graphic) {
    if (outline.empty()) continue;
    const bool is_stroked = line_width > 0;
    (is_stroked ? HPDF_Page_SetRGBStroke : HPDF_Page_SetRGBFill)(page, colour.red, colour.green,
                                                                 colour.blue);
    if (is_stroked) HPDF_Page_SetLineWidth(page, line_width);
    add_path(page, outline);
    (is_stroked ? HPDF_Page_Stroke : HPDF_Page_Fill)(page);
  }
  // The library keeps its first error, and does nothing more after one.
  if (HPDF_GetError(pdf.get()) != HPDF_OK || HPDF_SaveToStream(pdf.get()) != HPDF_OK)
    throw Error("the PDF cannot be made");
  HPDF_UINT32 count = HPDF_GetStreamSize(pdf.get());
  std::string bytes(count, '\0');
  HPDF_ReadFromStream(pdf.get(), reinterpret_cast<HPDF_BYTE*>(bytes.data()), &count);
  return bytes;
}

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
