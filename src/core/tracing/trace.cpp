#include "core/tracing/trace.h"

#include <array>

#include "core/tracing/contour_fit.h"
#include "core/tracing/crossings.h"
#include "core/tracing/zero_lines.h"

namespace fewfont {
namespace {

/// A contour that its fit has spoiled is fitted again with these, and at last left a polygon.
constexpr std::array<TraceOptions, 2> kCloserFits = {{
    {.convex_radius = 0.6F, .concave_radius = 0.6F},
    {.tolerance = 0.08F,
     .straightening = 0.05F,
     .levelling = 0,
     .righting = 0,
     .convex_radius = 0,
     .concave_radius = 0},
}};

Contour fitted(const Polygon& polygon, const TraceOptions& options, std::size_t attempt) {
  if (attempt <= kCloserFits.size())
    return fit_contour(Ring(polygon), attempt == 0 ? options : kCloserFits[attempt - 1]);
  Contour contour;
  for (const Point point : polygon) contour.push_back({point});
  return contour;
}

/// The polygons, which must not cross, as contours that do not either.
Outline fit_outline(const std::vector<Polygon>& polygons, const TraceOptions& options) {
  constexpr float kFlatness = 0.02F;
  Outline outline(polygons.size());
  std::vector<std::size_t> attempts(polygons.size(), 0);
  std::vector<bool> spoiled(polygons.size(), true);
  for (;; spoiled = crossing_contours(outline, kFlatness)) {
    bool changed = false;
    for (std::size_t i = 0; i < polygons.size(); ++i) {
      while (spoiled[i] && attempts[i] <= kCloserFits.size() + 1) {
        outline[i] = fitted(polygons[i], options, attempts[i]++);
        spoiled[i] = !keeps_area(outline[i], polygons[i]);
        changed = true;
      }
    }
    if (!changed) return outline;
  }
}

}  // namespace

Outline trace(const Field& field, TraceOptions options) {
  std::vector<Polygon> polygons = zero_lines(field);
  std::erase_if(polygons, [&](const Polygon& polygon) {
    return !(std::abs(area(polygon)) > options.least_area);
  });
  const float grain = std::max(1.0F, 4 * options.tolerance);
  options.tolerance /= grain;
  for (Polygon& polygon : polygons) {
    for (Point& point : polygon) point = point * (1 / grain);
  }
  return transformed(fit_outline(polygons, options), Transform::scaling(grain));
}

Outline without_overlaps(Outline outline) {
  constexpr float kPixels = 320;
  constexpr float kMargin = 2;
  orient(outline);
  const Box box = bounds(outline);
  const float pixel = std::max(box.width(), box.height()) / kPixels;
  if (box.empty() || pixel <= 0 || !has_overlaps(outline, 3 * pixel)) return outline;
  const Transform to_pixels = Transform::shifting({-box.left, -box.bottom})
                                  .then(Transform::scaling(1 / pixel))
                                  .then(Transform::shifting({kMargin, kMargin}));
  const auto pixels_for = [&](float size) {
    return static_cast<int>(size / pixel + 2 * kMargin + 1);
  };
  const Field field = distance_field(transformed(std::move(outline), to_pixels),
                                     pixels_for(box.width()), pixels_for(box.height()), kMargin);
  return transformed(trace(field, {.convex_radius = 1}), to_pixels.inverse());
}

Outline simplified(const Outline& outline, float tolerance) {
  // Corners are looked for at the scale of a traced field, whose pixel is five tolerances.
  constexpr float kTolerance = TraceOptions{}.tolerance;
  const float pixel = tolerance / kTolerance;
  Outline result;
  for (const Contour& contour : outline) {
    // Fitting from the contour's own first node gives moved copies of it the same curves.
    const Transform to_origin = Transform::shifting(contour.front().at * -1);
    const Outline local =
        transformed(transformed({contour}, to_origin), Transform::scaling(1 / pixel));
    const Polygon polygon = flatten(local.front(), kTolerance / 10);
    if (polygon.size() < 3) continue;
    const Outline fit = fit_outline({polygon}, {});
    result.push_back(fit.front().size() < contour.size()
                         ? transformed(fit, Transform{pixel, pixel, 0, contour.front().at}).front()
                         : contour);
  }
  return result;
}

}  // namespace fewfont
