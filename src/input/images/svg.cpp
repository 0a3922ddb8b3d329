#include "input/images/svg.h"

#include <map>

#include "core/base/error.h"
#include "core/geometry/measures.h"
#include "core/tracing/trace.h"
#include "input/images/ink.h"
#include "input/images/svg_limits.h"
#include "platform/svg.h"

namespace fewfont {
namespace {

constexpr float kSide = 1000;  // pixels of the rendering

constexpr float kFlatteningTolerance = 0.2F;
constexpr float kSameInk = 0.94F;
constexpr std::size_t kMostContours = 500;

/// Makes a hole of every contour that lies inside an odd number of others.
void alternate_directions(Outline& outline) {
  for (Contour& contour : outline) {
    const auto depth = std::ranges::count_if(outline, [&](const Contour& other) {
      return &other != &contour &&
             surrounds(flatten(other, kFlatteningTolerance), contour.front().at);
    });
    if ((area(Outline{contour}) < 0) != (depth % 2 == 1)) std::ranges::reverse(contour);
  }
}

std::map<std::string, Outline> joined_by_colour(std::vector<FilledPath> paths) {
  std::map<std::string, Outline> by_colour;
  for (auto& [outline, colour, is_even_odd] : paths) {
    Outline& all = by_colour[colour];
    if (all.size() + outline.size() > kMostContours) return {};
    if (is_even_odd) alternate_directions(outline);
    orient(outline);
    all.insert(all.end(), outline.begin(), outline.end());
  }
  return by_colour;
}

/// A part of the SVG's page, whose y points down, drawn `side` pixels large.
struct Rendering {
  Box part;
  float scale;
  SvgView view;
  Field ink;

  Rendering(const SvgDocument& svg, const Box& shown, float side)
      : part(shown), scale(side / std::max(part.width(), part.height())) {
    const auto pixels = [&](float size) { return std::max(1, static_cast<int>(size * scale)); };
    view = {{part.left, part.bottom}, scale, pixels(part.width()), pixels(part.height())};
    const Field lightness = on_paper(svg.rendered(view)).lightness;
    // A bar or a stem, cropped to its ink, fills the whole picture.
    ink =
        std::ranges::max(lightness.values) < 0.1F
            ? Field(lightness.width, lightness.height, 0.5F)
            : ink_of(lightness, is_negative(dark_share_of_border(lightness)), InkSource::kDrawing);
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

Outline svg_outline(const Path& name, std::string_view bytes) try {
  check_svg_limits(bytes);
  const SvgDocument svg(bytes);
  const std::optional<Point> size = svg.size();
  if (!size) return {};

  // A glyph may be a small part of its page, so a first look finds the part to draw large.
  const Rendering whole(svg, {0, 0, size->x, size->y}, kSide / 2);
  if (whole.ink.values.empty()) return {};
  const Rendering close(svg, whole.inked_part(), kSide);
  if (close.ink.values.empty()) return {};
  const Field& ink = close.ink;
  const Transform to_file = Transform::scaling(1 / close.scale);
  for (auto& [colour, outline] : joined_by_colour(svg.filled_paths(close.view))) {
    if (!has_overlaps(outline, 3) &&
        shared_ink(ink, distance_field(outline, ink.width, ink.height, 1)) > kSameInk) {
      return transformed(std::move(outline), to_file);
    }
  }
  return transformed(trace(ink, {.tolerance = 0.6F, .least_area = 8}), to_file);
} catch (const Error& error) {
  throw Error(name, error.what());
}

}  // namespace fewfont
