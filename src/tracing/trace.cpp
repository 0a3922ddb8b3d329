#include "tracing/trace.h"

#include "tracing/curve_fit.h"
#include "tracing/zero_lines.h"

namespace fewfont {
namespace {

/// The polygon with no edge longer than one unit, and none of no length.
Polygon subdivided(const Polygon& polygon) {
  Polygon points;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point to = polygon[(i + 1) % polygon.size()];
    const int pieces = static_cast<int>(std::ceil(length(to - polygon[i]) - 1e-3F));
    for (int k = 0; k < pieces; ++k) {
      points.push_back(lerp(polygon[i], to, static_cast<float>(k) / pieces));
    }
  }
  return points;
}

}  // namespace

Outline trace(const Field& field, const TraceOptions& options) {
  Outline outline;
  for (Polygon& polygon : zero_lines(field)) {
    if (std::abs(area(polygon)) < options.least_area) continue;
    Contour contour = fit_curves(restore_tips(find_corners(std::move(polygon))), options.tolerance);
    if (contour.size() >= 3) outline.push_back(std::move(contour));
  }
  return outline;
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
  return transformed(trace(field, {.tolerance = 0.3F}), to_pixels.inverse());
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
    Polygon polygon = subdivided(flatten(local.front(), kTolerance / 10));
    if (polygon.size() < 3) continue;
    Contour fitted = fit_curves(find_corners(std::move(polygon)), kTolerance);
    result.push_back(
        fitted.size() >= 3 && fitted.size() < contour.size()
            ? transformed({std::move(fitted)}, Transform{pixel, pixel, 0, contour.front().at})
                  .front()
            : contour);
  }
  return result;
}

}  // namespace fewfont
