#include "finishing/spacing/proportions.h"

#include <optional>
#include <string_view>

#include "core/base/median.h"
#include "core/tracing/regularity.h"

namespace fewfont {
namespace {

constexpr float kUsualCapHeight = 0.7F;  // of the em
constexpr float kUsualXHeight = 0.72F;   // of the capitals'
constexpr float kPixelsInCapital = 64;
constexpr std::size_t kMostForSlant = 6;

std::vector<Glyph> among(std::span<const Glyph> glyphs, std::u32string_view letters,
                         std::size_t most) {
  std::vector<Glyph> found;
  for (const char32_t letter : letters) {
    const auto glyph = std::ranges::find(glyphs, letter, &Glyph::character);
    if (glyph != glyphs.end() && found.size() < most) found.push_back(*glyph);
  }
  return found;
}

/// The letters come flattest first.
std::optional<float> usual(std::span<const Glyph> glyphs, std::u32string_view letters,
                           float Box::* side) {
  std::vector<float> heights;
  for (const Glyph& glyph : among(glyphs, letters, 5))
    heights.push_back(bounds(glyph.outline).*side);
  return heights.empty() ? std::nullopt : std::optional(median(heights));
}

}  // namespace

Proportions proportions_of(std::span<const Glyph> glyphs, float units_per_em) {
  const float baseline =
      usual(glyphs, U"HELxnDBIZRAFTPmhzНПнпΗΠκOoeaОоοα", &Box::bottom).value_or(0);
  const auto height = [&](std::u32string_view letters) -> std::optional<float> {
    const std::optional<float> top = usual(glyphs, letters, &Box::top);
    if (!top || *top - baseline < units_per_em / 20) return std::nullopt;
    return *top - baseline;
  };
  const std::optional<float> small = height(U"xzvuwnmoeacsнпиоκνοα");
  Proportions lines{baseline};
  lines.cap_height = height(U"HETFZDBPRLNMIKUVXYWAOCGSНПТОΗΠΤΟhlbdk")
                         .value_or(small ? *small / kUsualXHeight : kUsualCapHeight * units_per_em);
  lines.x_height = std::clamp(small.value_or(kUsualXHeight * lines.cap_height),
                              0.2F * lines.cap_height, lines.cap_height);
  lines.slant = regularity_of(among(glyphs, U"HnIlhEDRLTFBPmbdpqНнПпΗΠ", kMostForSlant),
                              lines.cap_height / kPixelsInCapital)
                    .slant;
  return lines;
}

Silhouette::Silhouette(const Outline& outline, const Proportions& proportions) {
  for (const Contour& contour : transformed(outline, proportions.unslanting())) {
    const Polygon polygon = flatten(contour, proportions.cap_height / 500);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point from = polygon[i == 0 ? polygon.size() - 1 : i - 1];
      edges_.emplace_back(from, polygon[i]);
      if (from.y > polygon[i].y) std::swap(edges_.back().first, edges_.back().second);
      box_.include(from);
    }
  }
}

Box Silhouette::between(float low, float high) const {
  Box box;
  for (const auto& [from, to] : edges_) {
    if (to.y < low || from.y > high) continue;
    box.include(from.y < low ? lerp(from, to, (low - from.y) / (to.y - from.y)) : from);
    box.include(to.y > high ? lerp(from, to, (high - from.y) / (to.y - from.y)) : to);
  }
  return box;
}

}  // namespace fewfont
