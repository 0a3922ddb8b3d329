#include "output/tables/encoded_glyph.h"

#include "core/base/error.h"
#include "core/pixels/grid.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

constexpr float kLargestCoordinate = 16383;
constexpr std::size_t kMostPoints = 32767;
constexpr float kCubicTolerance = 0.8F;  // units

Point rounded(Point p) {
  return {std::nearbyint(p.x), std::nearbyint(p.y)};
}

Contour without_idle_nodes(const Contour& contour) {
  Contour kept;
  for (std::size_t i = 0; i < contour.size(); ++i) {
    const Node& node = contour[i];
    const Node& before = kept.empty() ? contour.back() : kept.back();
    const Node& after = contour[i + 1 == contour.size() ? 0 : i + 1];
    const bool is_implied =
        !before.on_curve && !after.on_curve && before.at + after.at == node.at * 2;
    const Point in = node.at - before.at;
    const Point out = after.at - node.at;
    const bool is_spike =
        before.on_curve && after.on_curve && cross(in, out) == 0 && dot(in, out) < 0;
    if (!node.on_curve || !(is_implied || is_spike || node == after)) kept.push_back(node);
  }
  return kept;
}

}  // namespace

EncodedGlyphs::EncodedGlyphs(std::vector<EncodedGlyph> glyphs) : extremes(glyphs.front().metrics) {
  for (auto& [data, m] : glyphs) {
    bytes.push_back(std::move(data));
    metrics.push_back(m);
    extremes.advance = std::max(extremes.advance, m.advance);
    if (m.contours == 0) continue;
    extremes = {extremes.advance,
                std::min(extremes.left, m.left),
                std::min(extremes.bottom, m.bottom),
                std::max(extremes.right, m.right),
                std::max(extremes.top, m.top),
                std::max(extremes.points, m.points),
                std::max(extremes.contours, m.contours)};
  }
}

Glyph notdef(const DraftFont& font) {
  const auto em = static_cast<float>(font.units_per_em);
  // A monospaced font stays one only if this glyph has the same advance too.
  const Glyph* narrow = font.find('i');
  const Glyph* wide = font.find('m');
  const bool shared = narrow != nullptr && wide != nullptr && narrow->advance == wide->advance &&
                      wide->advance > em / 4;
  const float advance = shared ? wide->advance : em / 2;
  if (font.pixels) {
    const PixelGrid grid{font.pixels->size};
    const int columns = grid.pixels_in(advance);
    const PixelBox frame = {0, 0, std::max(columns - 1, 1),
                            std::min(grid.pixels_in(0.7F * em), font.pixels->ascent)};
    const Bitmap inside = Bitmap::filled(frame.grown(-1));
    return grid.glyph_of(
        0, {Bitmap::of(frame, [&](int x, int y) { return !inside.at(x, y); }), columns});
  }
  const auto box = [&](float inset) {
    const float left = 0.12F * advance + inset;
    const float right = 0.88F * advance - inset;
    const float top = 0.7F * em - inset;
    return Contour{{{left, inset}}, {{left, top}}, {{right, top}}, {{right, inset}}};
  };
  Contour hole = box(0.05F * em);
  std::ranges::reverse(hole);
  return {0, {box(0), hole}, advance};
}

int whole_advance(const Glyph& glyph) {
  return static_cast<int>(std::clamp(std::round(glyph.advance), 0.0F, kLargestCoordinate));
}

Glyph in_whole_units(const Glyph& glyph) {
  Glyph whole{glyph.character, {}, static_cast<float>(whole_advance(glyph))};
  std::size_t points = 0;
  for (Contour contour : glyph.outline) {
    for (Node& node : contour) {
      node.at = rounded(node.at);
      if (!(std::abs(node.at.x) <= kLargestCoordinate &&
            std::abs(node.at.y) <= kLargestCoordinate) ||
          ++points > kMostPoints) {
        throw Error("the glyph for " + describe_character(character_of_key(glyph.character)) +
                    " is too large or intricate for a font");
      }
    }
    contour = without_idle_nodes(contour);
    if (contour.size() >= 3) whole.outline.push_back(std::move(contour));
  }
  return whole;
}

GlyphMetrics metrics_of(const Glyph& glyph, const Box& box) {
  const auto whole = [](auto value) { return static_cast<int>(value); };
  if (glyph.outline.empty()) return {.advance = whole(glyph.advance)};
  std::size_t points = 0;
  for (const Contour& contour : glyph.outline) points += contour.size();
  return {whole(glyph.advance),        whole(std::floor(box.left)), whole(std::floor(box.bottom)),
          whole(std::ceil(box.right)), whole(std::ceil(box.top)),   whole(points),
          whole(glyph.outline.size())};
}

std::vector<std::vector<Segment>> postscript_contours(const Glyph& glyph) {
  std::vector<std::vector<Segment>> contours;
  for (Contour contour : glyph.outline) {
    std::reverse(contour.begin() + 1, contour.end());
    for (Segment& s : contours.emplace_back(to_cubics(contour, kCubicTolerance)))
      s = {s.is_line, rounded(s.first), rounded(s.second), rounded(s.end)};
  }
  return contours;
}

}  // namespace fewfont
