#include "input/images/svg.h"

#include <librsvg/rsvg.h>

#include <map>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <sstream>

#include "core/base/error.h"
#include "core/tracing/trace.h"
#include "input/images/canvas.h"
#include "input/images/ink.h"
#include "input/images/svg_limits.h"

namespace fewfont {
namespace {

constexpr float kSide = 1000;  // pixels of the rendering

constexpr float kCubicTolerance = 0.2F;
constexpr float kSameInk = 0.94F;
constexpr std::size_t kMostContours = 500;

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

bool surrounds(const Contour& contour, Point point) {
  bool inside = false;
  const Polygon polygon = flatten(contour, kCubicTolerance);
  Point from = polygon.back();
  for (const Point to : polygon) {
    if ((from.y > point.y) != (to.y > point.y))
      inside ^= (cross(to - from, point - from) > 0) == (to.y > from.y);
    from = to;
  }
  return inside;
}

/// Makes a hole of every contour that lies inside an odd number of others.
void alternate_directions(Outline& outline) {
  for (Contour& contour : outline) {
    const auto depth = std::ranges::count_if(outline, [&](const Contour& other) {
      return &other != &contour && surrounds(other, contour.front().at);
    });
    if ((area(Outline{contour}) < 0) != (depth % 2 == 1)) std::ranges::reverse(contour);
  }
}

/// The filled paths of each colour, from the plain SVG that Cairo writes: it has no styles,
/// shapes, arcs or transforms left.
std::map<std::string, Outline> filled_paths(const std::string& plain, float page_height) {
  pugi::xml_document document;
  document.load_buffer(plain.data(), plain.size());
  std::map<std::string, Outline> by_colour;
  for (const pugi::xpath_node& found : document.select_nodes("//path[@fill and @fill!='none']")) {
    const pugi::xml_node path = found.node();
    Outline outline = read_path(path.attribute("d").value(), page_height);
    Outline& all = by_colour[path.attribute("fill").value()];
    if (all.size() + outline.size() > kMostContours) return {};
    if (path.attribute("fill-rule").value() == std::string_view("evenodd"))
      alternate_directions(outline);
    orient(outline);
    all.insert(all.end(), outline.begin(), outline.end());
  }
  return by_colour;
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

/// A part of the SVG's page, whose y points down, drawn `side` pixels large.
struct Rendering {
  Box part;
  float scale;
  Painter paint;
  Field ink;

  Rendering(const Path& name, RsvgHandle* svg, Point page, const Box& shown, float side)
      : part(shown), scale(side / std::max(part.width(), part.height())) {
    paint = [&name, svg, page, shown, by = scale](cairo_t* canvas) {
      cairo_scale(canvas, by, by);
      cairo_translate(canvas, -shown.left, -shown.bottom);
      const RsvgRectangle view{0, 0, page.x, page.y};
      if (rsvg_handle_render_document(svg, canvas, &view, nullptr) == 0)
        throw Error(name, "the SVG is too intricate to draw");
    };
    const auto pixels = [&](float size) { return std::max(1, static_cast<int>(size * scale)); };
    const Field lightness = painted_field(pixels(part.width()), pixels(part.height()), paint);
    // A bar or a stem, cropped to its ink, fills the whole picture.
    ink = std::ranges::max(lightness.values) < 0.1F
              ? Field(lightness.width, lightness.height, 0.5F)
              : ink_of(lightness, is_negative(dark_share_of_border(lightness)));
  }

  /// With a margin of paper, as far as the page has one.
  Box inked_part() const {
    Box box;
    for (int y = 0; y < ink.height; ++y) {
      for (int x = 0; x < ink.width; ++x) {
        if (ink.at(x, y) > -0.3F) box.include(Point{x + 0.5F, ink.height - y - 0.5F} * (1 / scale));
      }
    }
    const float margin = 0.1F * std::max(box.width(), box.height()) + 3 / scale;
    return {std::max(box.left - margin, 0.0F), std::max(box.bottom - margin, 0.0F),
            std::min(box.right + margin, part.right), std::min(box.top + margin, part.top)};
  }
};

}  // namespace

bool is_svg(std::string_view bytes) {
  const std::size_t start = bytes.find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n");
  return start != std::string_view::npos && bytes[start] == '<';
}

Outline svg_outline(const Path& name, std::string_view bytes) {
  check_svg_limits(name, bytes);
  // With no address of its own, the SVG can load no other file.
  const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> svg(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(),
                                nullptr),
      g_object_unref);
  if (!svg) throw Error(name, "the SVG is cut off or damaged, or is another kind of XML");
  rsvg_handle_set_dpi(svg.get(), 96);
  const std::optional<Point> size = size_of(svg.get());
  if (!size) return {};

  // A glyph may be a small part of its page, so a first look finds the part to draw large.
  const Rendering whole(name, svg.get(), *size, {0, 0, size->x, size->y}, kSide / 2);
  if (whole.ink.values.empty()) return {};
  const Rendering close(name, svg.get(), *size, whole.inked_part(), kSide);
  if (close.ink.values.empty()) return {};
  const Field& ink = close.ink;
  const Point page = {static_cast<float>(ink.width), static_cast<float>(ink.height)};
  const Transform to_file = Transform::scaling(1 / close.scale);
  for (auto& [colour, outline] : filled_paths(painted_svg(page, close.paint), page.y)) {
    if (!has_overlaps(outline, 3) &&
        shared_ink(ink, distance_field(outline, ink.width, ink.height, 1)) > kSameInk) {
      return transformed(std::move(outline), to_file);
    }
  }
  return transformed(trace(ink, {.tolerance = 0.6F, .least_area = 8}), to_file);
}

}  // namespace fewfont
