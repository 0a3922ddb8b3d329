#include "platform/svg.h"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>

#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "core/base/error.h"

namespace fewfont {
namespace {

constexpr float kCubicTolerance = 0.2F;  // pixels
/// The side of the viewport that percentages refer to, where the SVG states no size.
constexpr double kSide = 1000;

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Path data as Cairo writes it: absolute moves, lines and cubics, with spaces between.
Outline read_path(const char* data, float page_height) {
  std::istringstream stream(data);
  const auto next = [&] {
    Point point;
    stream >> point.x >> point.y;
    return Point{point.x, page_height - point.y};
  };
  Outline outline;
  for (char command = 0; stream >> command;) {
    if (command == 'M' || outline.empty()) outline.emplace_back();
    if (command == 'M' || command == 'L') outline.back().push_back({next()});
    if (command == 'C' && !outline.back().empty()) {
      const std::array points = {next(), next(), next()};
      append_cubic(outline.back(), points[0], points[1], points[2], kCubicTolerance);
    }
  }
  for (Contour& contour : outline) {
    if (contour.size() > 1 && contour.front() == contour.back()) contour.pop_back();
  }
  std::erase_if(outline, [](const Contour& contour) { return contour.size() < 3; });
  return outline;
}

std::optional<Point> size_of(RsvgHandle* svg) {
  double width = 0;
  double height = 0;
  if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height) == 0) {
    RsvgRectangle view{};
    gboolean has_view = 0;
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view, &view);
    if (has_view == 0) {
      const RsvgRectangle anywhere{0, 0, kSide, kSide};
      rsvg_handle_get_geometry_for_layer(svg, nullptr, &anywhere, &view, nullptr, nullptr);
    }
    width = view.width + (has_view != 0 ? 0 : view.x);
    height = view.height + (has_view != 0 ? 0 : view.y);
  }
  if (!(width > 1e-6 && height > 1e-6 && width + height < 1e9)) return std::nullopt;
  return Point{static_cast<float>(width), static_cast<float>(height)};
}

void render(void* svg, Point page, const SvgView& view, const Surface& surface) {
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(surface.get()),
                                                                  cairo_destroy);
  cairo_scale(canvas.get(), view.scale, view.scale);
  cairo_translate(canvas.get(), -view.corner.x, -view.corner.y);
  const RsvgRectangle viewport{0, 0, page.x, page.y};
  if (rsvg_handle_render_document(static_cast<RsvgHandle*>(svg), canvas.get(), &viewport,
                                  nullptr) == 0 ||
      cairo_status(canvas.get()) != CAIRO_STATUS_SUCCESS) {
    throw Error("the SVG is too intricate to draw");
  }
  cairo_surface_flush(surface.get());
}

}  // namespace

SvgDocument::SvgDocument(std::string_view bytes) {
  // With no address of its own, the SVG can load no other file.
  RsvgHandle* svg = rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()),
                                              bytes.size(), nullptr);
  if (svg == nullptr) throw Error("the SVG is cut off or damaged, or is another kind of XML");
  handle_.reset(svg, g_object_unref);
  // A shadow or a blur is no part of a glyph, and each takes as long as a whole picture.
  constexpr std::string_view kStyle = "* { filter: none !important }";
  rsvg_handle_set_stylesheet(svg, reinterpret_cast<const guint8*>(kStyle.data()), kStyle.size(),
                             nullptr);
  rsvg_handle_set_dpi(svg, 96);
  size_ = size_of(svg);
}

DecodedImage SvgDocument::rendered(const SvgView& view) const {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height),
                        cairo_surface_destroy);
  render(handle_.get(), *size_, view, surface);
  DecodedImage image{Field(view.width, view.height, 0), Field(view.width, view.height, 0)};
  const auto* pixel = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  for (int y = view.height - 1; y >= 0; --y) {
    for (int x = 0; x < view.width; ++x, ++pixel) {
      const auto channel = [&](unsigned shift) {
        return static_cast<float>(*pixel >> shift & 0xFFU);
      };
      image.opacity->at(x, y) = channel(24) / 255;
      image.lightness.at(x, y) = (0.3F * channel(16) + 0.5F * channel(8) + 0.2F * channel(0)) /
                                 std::max(channel(24), 1.0F);
    }
  }
  return image;
}

std::vector<FilledPath> SvgDocument::filled_paths(const SvgView& view) const {
  // The SVG that Cairo writes has no styles, shapes, arcs or transforms left.
  std::string plain;
  const auto append = [](void* text, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(text)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
  };
  render(handle_.get(), *size_, view,
         {cairo_svg_surface_create_for_stream(append, &plain, view.width, view.height),
          cairo_surface_destroy});
  pugi::xml_document document;
  document.load_buffer(plain.data(), plain.size());
  std::vector<FilledPath> paths;
  for (const pugi::xpath_node& found : document.select_nodes("//path[@fill and @fill!='none']")) {
    const pugi::xml_node path = found.node();
    paths.push_back({read_path(path.attribute("d").value(), view.height),
                     path.attribute("fill").value(),
                     path.attribute("fill-rule").value() == std::string_view("evenodd")});
  }
  return paths;
}

}  // namespace fewfont
