#include "core/tracing/regularity.h"

#include <tuple>

#include "core/base/spread.h"
#include "core/tracing/straights.h"

namespace fewfont {
namespace {

constexpr float kZoom = 2;  // grains in a pixel
constexpr int kShortestStroke = Ring::steps(10 * kZoom);
constexpr TraceOptions kLoose = {.straightening = 0.5F * kZoom,
                                 .levelling = 0,
                                 .righting = 0,
                                 .convex_radius = 2,
                                 .concave_radius = 2};
constexpr TraceOptions kStrict = {
    .straightening = 0.08F * kZoom, .levelling = 0, .righting = 0, .convex_radius = 1};

struct Stroke {
  Point direction;
  float length;
};

std::vector<Stroke> strokes_of(const std::vector<Ring>& rings, const TraceOptions& options) {
  std::vector<Stroke> strokes;
  for (const Ring& ring : rings) {
    for (const Span& span : spans_of(ring, find_corners(ring, options))) {
      for (const auto& [from, to, ray] : find_straights(ring, span, options)) {
        if (to - from >= kShortestStroke)
          strokes.push_back({ray.direction, (to - from) * Ring::kStep});
      }
    }
  }
  return strokes;
}

/// The length of the strokes that turn from the direction by no more than that sine.
float length_along(const std::vector<Stroke>& strokes, Point direction, float sine) {
  float sum = 0;
  for (const Stroke& stroke : strokes)
    sum += std::abs(cross(stroke.direction, direction)) <= sine ? stroke.length : 0;
  return sum;
}

/// The commonest direction of the steep strokes. Diagonals lean both ways, which stems do not.
float slant_of(const std::vector<Stroke>& strokes) {
  constexpr float kLeastSlant = 0.02F;
  float slant = 0;
  float most = 0;
  for (const Stroke& stroke : strokes) {
    const Point d = stroke.direction;
    if (std::abs(d.x) > 0.55F * std::abs(d.y)) continue;
    const float own = d.x / d.y;
    float support = length_along(strokes, d, 0.01F) + length_along(strokes, d, 0.06F);
    if (std::abs(own) > 0.1F) support -= 2 * length_along(strokes, {-d.x, d.y}, 0.06F);
    if (support > most) std::tie(most, slant) = std::pair(support, own);
  }
  return std::abs(slant) < kLeastSlant ? 0 : slant;
}

/// 0 up to a share of `low`, and 1 from `high` on.
float ramp(float share, float low, float high) {
  return std::clamp((share - low) / (high - low), 0.0F, 1.0F);
}

}  // namespace

float OutlineRegularity::exactness() const {
  return ramp(straight, 0.4F, 0.75F);
}

TraceOptions OutlineRegularity::trace_options() const {
  constexpr float kBlur = 1.4F;  // the radius that a network gives a corner
  const float exact = exactness();
  return {.tolerance = std::lerp(0.24F, 0.2F, exact),
          .straightening = std::lerp(0.15F, 0.5F, exact),
          .shortest_line = std::lerp(5.0F, 1.5F, exact),
          .levelling = std::lerp(0.1F, 1.1F, exact * ramp(level, 0.4F, 0.8F)),
          .righting = std::lerp(0.1F, 1.1F, exact * ramp(upright, 0.4F, 0.8F)),
          .slant = slant,
          .convex_radius = std::lerp(0.6F, kBlur, ramp(sharp_convex, 0.3F, 0.7F)),
          .concave_radius = std::lerp(0.8F, kBlur, ramp(sharp_concave, 0.3F, 0.7F))};
}

OutlineRegularity regularity_of(std::span<const Glyph> glyphs, float pixel) {
  constexpr std::size_t kMostGlyphs = 16;
  constexpr float kExact = 0.008F;
  constexpr float kNear = 0.1F;
  std::vector<Ring> rings;
  std::array<float, 2> sharp{};         // concave, then convex
  std::array<float, 2> tight = {1, 2};  // a few corners prove little
  for (const std::size_t i : spread(glyphs.size(), kMostGlyphs)) {
    const Outline outline = without_overlaps(glyphs[i].outline);
    for (const Contour& contour : transformed(outline, Transform::scaling(kZoom / pixel))) {
      Polygon polygon = flatten(contour, 0.02F);
      if (polygon.size() < 3) continue;
      const Ring& ring = rings.emplace_back(polygon);
      for (const Corner& corner :
           find_corners(ring, {.convex_radius = 0.5F, .concave_radius = 0.5F}))
        ++sharp[corner.convex];
      for (Point& point : polygon) point = point * (1 / kZoom);
      for (const Corner& corner :
           find_corners(Ring(polygon), {.convex_radius = 1.6F, .concave_radius = 1.6F}))
        ++tight[corner.convex];
    }
  }
  const std::vector<Stroke> loose = strokes_of(rings, kLoose);
  const std::vector<Stroke> strict = strokes_of(rings, kStrict);
  const auto share = [](float part, float whole) { return std::min(1.0F, part / (whole + 1e-3F)); };
  const auto exactly = [&](Point direction) {
    return share(length_along(strict, direction, kExact), length_along(loose, direction, kNear));
  };
  const float slant = slant_of(loose);
  return {share(length_along(strict, {}, 1), length_along(loose, {}, 1)),
          exactly({1, 0}),
          exactly(unit({slant, 1})),
          share(sharp[1], tight[1]),
          share(sharp[0], tight[0]),
          slant};
}

}  // namespace fewfont
