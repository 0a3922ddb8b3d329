#include <hpdf.h>

#include <memory>

#include "core/base/error.h"
#include "platform/graphics.h"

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

void add_page(HPDF_Doc pdf, const Graphic& graphic, Point size, float scale) {
  HPDF_Page page = HPDF_AddPage(pdf);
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
}

}  // namespace

std::string to_pdf(std::span<const Graphic> pages, Point size, float scale) {
  const std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(&HPDF_Free)> pdf(
      HPDF_New(nullptr, nullptr), HPDF_Free);
  if (!pdf) throw std::bad_alloc();
  HPDF_SetCompressionMode(pdf.get(), HPDF_COMP_ALL);
  for (const Graphic& page : pages) add_page(pdf.get(), page, size, scale);
  // The library keeps its first error, and does nothing more after one.
  if (HPDF_GetError(pdf.get()) != HPDF_OK || HPDF_SaveToStream(pdf.get()) != HPDF_OK)
    throw Error("the PDF cannot be made");
  HPDF_UINT32 count = HPDF_GetStreamSize(pdf.get());
  std::string bytes(count, '\0');
  HPDF_ReadFromStream(pdf.get(), reinterpret_cast<HPDF_BYTE*>(bytes.data()), &count);
  return bytes;
}

}  // namespace fewfont
