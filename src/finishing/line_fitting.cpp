#include "finishing/line_fitting.h"

#include "core/text/unicode.h"

namespace fewfont {
namespace {

// The most that each part may lose of its height.
constexpr float kMostOfAccent = 0.45F;
constexpr float kMostOfBody = 0.2F;
constexpr float kMostOfDescender = 0.45F;
/// A smaller loss, as a share of the em, cannot be seen in text.
constexpr float kVisibleLoss = 0.03F;

/// Of the control points too, as a TrueType glyph's box is.
VerticalRange extent_of(const Outline& outline) {
  VerticalRange extent{0, 0};
  for (const Contour& contour : outline) {
    for (const Node& node : contour)
      extent = {std::min(extent.bottom, node.at.y), std::max(extent.top, node.at.y)};
  }
  return extent;
}

/// Scales three zones apart: below the baseline, up to `body_top`, and the accent above that.
/// Returns the height that is lost.
float flatten_to(VerticalRange line, float body_top, Outline& outline) {
  const auto [bottom, top] = extent_of(outline);
  const float accent = top - body_top;
  const float excess = std::max(0.0F, top - line.top);
  const float off_accent = std::min(excess, kMostOfAccent * accent);
  const float off_body = std::min(excess - off_accent, kMostOfBody * body_top);
  const float off_descender = std::clamp(line.bottom - bottom, 0.0F, kMostOfDescender * -bottom);
  for (Contour& contour : outline) {
    for (Node& node : contour) {
      float& y = node.at.y;
      if (y > body_top) {
        y -= off_body + off_accent * (y - body_top) / accent;
      } else if (y > 0) {
        y -= off_body * y / body_top;
      } else if (y < 0) {
        y += off_descender * y / bottom;
      }
    }
  }
  return off_accent + off_body + off_descender;
}

}  // namespace

void fit_line(DraftFont& font, VerticalRange line, std::u32string_view kept) {
  // All are measured before any changes, since a letter may be flattened as well as its composites.
  std::vector<float> body_tops;
  for (const Glyph& glyph : font.glyphs) {
    const auto composite = font.composites.find(glyph.character);
    const Glyph& body = composite == font.composites.end()
                            ? glyph
                            : *font.find(composite->second.front().character);
    body_tops.push_back(std::min(extent_of(body.outline).top, extent_of(glyph.outline).top));
  }
  std::u32string flattened;
  for (auto body_top = body_tops.begin(); Glyph& glyph : font.glyphs) {
    const float top = *body_top++;
    if (std::ranges::binary_search(kept, glyph.character)) continue;
    if (flatten_to(line, top, glyph.outline) > kVisibleLoss * font.units_per_em)
      flattened += glyph.character;
  }
  if (!flattened.empty())
    font.notes.push_back("these new glyphs are flattened to fit the font's line: " +
                         describe_characters(flattened));
}

}  // namespace fewfont
