#include "output/proof/proof.h"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>

#include <memory>

#include "core/base/error.h"
#include "core/base/markup.h"
#include "output/proof/page.h"

namespace fewfont {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(bytes)->append(data, data + size);
  return CAIRO_STATUS_SUCCESS;
}

std::string rendered(const Path& file, const std::string& svg, bool as_pdf) {
  constexpr double kA4Width = 595.28;  // points
  const double scale = as_pdf ? kA4Width / kPageWidth : 1.5;
  const RsvgRectangle page = {0, 0, kPageWidth * scale, kPageHeight * scale};
  std::string bytes;
  const std::shared_ptr<cairo_surface_t> surface(
      as_pdf ? cairo_pdf_surface_create_for_stream(append, &bytes, page.width, page.height)
             : cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(page.width),
                                          static_cast<int>(page.height)),
      cairo_surface_destroy);
  // A fixed date lets the same samples give the same bytes.
  if (as_pdf)
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                   "2027-01-01T00:00:00Z");
  const std::shared_ptr<cairo_t> context(cairo_create(surface.get()), cairo_destroy);
  const std::unique_ptr<RsvgHandle, void (*)(void*)> drawing(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr),
      g_object_unref);
  if (!drawing || rsvg_handle_render_document(drawing.get(), context.get(), &page, nullptr) == 0)
    throw Error(file, "the proof cannot be drawn");
  if (!as_pdf) cairo_surface_write_to_png_stream(surface.get(), append, &bytes);
  cairo_surface_finish(surface.get());
  return bytes;
}

}  // namespace

void check_proof_output(const Path& file, std::span<const Path> inputs) {
  if (std::ranges::count(std::array{".html", ".svg", ".pdf", ".png"}, suffix_of(file)) == 0)
    throw Error(file, "the proof's name must end in .html, .svg, .pdf or .png");
  check_output(file, inputs);
}

std::string proof_bytes(const Path& file, const DraftFont& font) {
  const std::string suffix = suffix_of(file);
  std::string svg = proof_page(font);
  if (suffix == ".svg") return svg;
  if (suffix != ".html") return rendered(file, svg, suffix == ".pdf");
  return "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n<title>" +
         escaped(font.family) +
         "</title>\n<style>body{margin:0}svg{display:block;margin:auto;max-width:100%;height:auto}"
         "</style>\n" +
         svg + "</html>\n";
}

}  // namespace fewfont
