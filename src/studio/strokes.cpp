#include "studio/strokes.h"

#include <format>

#include "core/base/error.h"
#include "core/geometry/field_frame.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

constexpr float kPixel = 4;
constexpr float kThinnestPen = 12;
constexpr float kThickestPen = 200;
constexpr std::size_t kMostPoints = 10000;

/// The stroke there and back: a contour that has edges but encloses nothing.
Contour round_trip(const std::vector<Point>& stroke) {
  Contour contour;
  for (const Point point : stroke) contour.push_back({point, false});
  contour.front().on_curve = contour.back().on_curve = true;
  for (std::size_t i = stroke.size() - 1; i > 1; --i) contour.push_back({stroke[i - 1], false});
  return contour;
}

}  // namespace

void check(const Drawing& drawing) {
  if (!(drawing.pen >= kThinnestPen && drawing.pen <= kThickestPen))
    throw Error(std::format("the pen must be {} to {} units wide", kThinnestPen, kThickestPen));
  std::size_t points = 0;
  for (const std::vector<Point>& stroke : drawing.strokes) {
    if (stroke.empty()) throw Error("a stroke has no points");
    if (!std::ranges::all_of(stroke, [](Point p) { return length(p) <= 2 * kDrawingEm; }))
      throw Error("a stroke leaves the drawing area");
    points += stroke.size();
  }
  if (points == 0 || points > kMostPoints)
    throw Error(std::format("a drawing must have 1 to {} points", kMostPoints));
}

Outline outline_of(const Drawing& drawing) {
  Outline paths;
  for (const std::vector<Point>& stroke : drawing.strokes) paths.push_back(round_trip(stroke));
  const float radius = drawing.pen / 2 / kPixel;
  const FieldFrame frame(paths, Transform::scaling(1 / kPixel), radius + 2);
  Field field = frame.field(paths, radius + 3);
  for (float& value : field.values) value = radius - std::abs(value);
  return transformed(trace(field), frame.to_pixels.inverse());
}

}  // namespace fewfont
