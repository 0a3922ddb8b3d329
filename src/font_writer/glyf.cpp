#include "font_writer/glyf.h"

#include "base/error.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr int kOnCurve = 0x01;
constexpr int kShortX = 0x02;
constexpr int kSameOrPositiveX = 0x10;  // the flags for y are one bit higher
constexpr int kRepeat = 0x08;
constexpr float kLargestCoordinate = 16383;
constexpr std::size_t kMostPoints = 32767;

Glyph notdef(float em) {
  const auto box = [&](float inset) {
    const float left = 0.06F * em + inset;
    const float right = 0.44F * em - inset;
    const float top = 0.7F * em - inset;
    return Contour{{{left, inset}}, {{left, top}}, {{right, top}}, {{right, inset}}};
  };
  Contour hole = box(0.05F * em);
  std::ranges::reverse(hole);
  return {0, {box(0), hole}, 0.5F * em};
}

Outline rounded(Outline outline) {
  for (Contour& contour : outline) {
    for (Node& node : contour) node.at = {std::round(node.at.x), std::round(node.at.y)};
    const auto repeats = [](const Node& a, const Node& b) { return a.on_curve && a == b; };
    contour.erase(std::ranges::unique(contour, repeats).begin(), contour.end());
  }
  std::erase_if(outline, [](const Contour& contour) { return contour.size() < 3; });
  return outline;
}

/// Appends a step in its shortest form, and returns its flags as those for x.
int append_step(Bytes& coordinates, float distance) {
  const int step = static_cast<int>(distance);
  if (step == 0) return kSameOrPositiveX;
  if (std::abs(step) > 255) {
    coordinates.u16(step);
    return 0;
  }
  coordinates.u8(std::abs(step));
  return kShortX | (step > 0 ? kSameOrPositiveX : 0);
}

void append_flags(Bytes& glyf, const std::vector<int>& flags) {
  for (std::size_t i = 0; i < flags.size();) {
    int run = 1;
    while (i + run < flags.size() && flags[i + run] == flags[i] && run < 256) ++run;
    if (run > 1) {
      glyf.u8(flags[i] | kRepeat).u8(run - 1);
    } else {
      glyf.u8(flags[i]);
    }
    i += run;
  }
}

GlyphMetrics append_glyph(Bytes& glyf, const Glyph& glyph) {
  const Outline outline = rounded(glyph.outline);
  const int advance =
      static_cast<int>(std::clamp(std::round(glyph.advance), 0.0F, 2 * kLargestCoordinate));
  if (outline.empty()) return {.advance = advance};
  Box box;
  Bytes ends;
  Bytes xs;
  Bytes ys;
  std::vector<int> flags;
  Point pen;
  for (const Contour& contour : outline) {
    for (const Node& node : contour) {
      if (!(std::abs(node.at.x) <= kLargestCoordinate &&
            std::abs(node.at.y) <= kLargestCoordinate) ||
          flags.size() == kMostPoints) {
        throw Error("the glyph for " + describe_character(glyph.character) +
                    " is too large or intricate for a font; do the samples share one scale?");
      }
      box.include(node.at);
      flags.push_back((node.on_curve ? kOnCurve : 0) | append_step(xs, node.at.x - pen.x) |
                      append_step(ys, node.at.y - pen.y) << 1);
      pen = node.at;
    }
    ends.u16(std::ssize(flags) - 1);
  }
  const auto whole = [](auto value) { return static_cast<int>(value); };
  const GlyphMetrics m{advance,        whole(box.left),     whole(box.bottom),    whole(box.right),
                       whole(box.top), whole(flags.size()), whole(outline.size())};
  glyf.u16s({m.contours, m.left, m.bottom, m.right, m.top}).append(ends.data()).u16(0);
  append_flags(glyf, flags);
  glyf.append(xs.data()).append(ys.data());
  if (glyf.size() % 2 != 0) glyf.u8(0);
  return m;
}

}  // namespace

GlyphTables glyph_tables(const DraftFont& font) {
  GlyphTables tables;
  const auto add = [&](const Glyph& glyph) {
    tables.loca.u32(tables.glyf.size());
    tables.metrics.push_back(append_glyph(tables.glyf, glyph));
  };
  add(notdef(static_cast<float>(font.units_per_em)));
  std::ranges::for_each(font.glyphs, add);
  tables.loca.u32(tables.glyf.size());

  GlyphMetrics& all = tables.extremes = tables.metrics.front();
  for (const GlyphMetrics& m : tables.metrics) {
    all.advance = std::max(all.advance, m.advance);
    if (m.contours == 0) continue;
    all = {all.advance,
           std::min(all.left, m.left),
           std::min(all.bottom, m.bottom),
           std::max(all.right, m.right),
           std::max(all.top, m.top),
           std::max(all.points, m.points),
           std::max(all.contours, m.contours)};
  }
  return tables;
}

}  // namespace fewfont
