#include "synthesis/drawing/gaps.h"

#include <array>
#include <optional>

#include "core/geometry/measures.h"
#include "core/geometry/pen_trail.h"
#include "core/tracing/zero_lines.h"

namespace fewfont {
namespace {

// In pixels.
/// Half the width of a slit. A gap that was narrower in the content face is as good as a touch.
constexpr float kHalfGap = 0.9F;
/// How far a valley must go on both ways. Shorter ones run into corners, and would nick them.
constexpr float kHalfLength = 2.5F;
constexpr float kMostRiseAlong = 0.7F;
/// How steeply a valley's sides rise. Out of a right-angled corner they rise by 0.71.
constexpr float kLeastSlope = 0.8F;

// Areas in pixels. A smaller hole in a content glyph lies between strokes that happen to touch, and
// less paper is lost in tracing.
constexpr float kLeastCounter = 15;
constexpr int kLeastPaper = 3;

constexpr std::array<Point, 4> kDirections = {
    {{1, 0}, {0, 1}, {0.707F, 0.707F}, {0.707F, -0.707F}}};

/// The floor of a valley, if one runs within half a pixel of the place and at right angles to
/// `across`.
std::optional<Point> floor_near(const Field& field, Point place, Point across) {
  const auto at = [&](float step) { return value_at(field, place + across * step); };
  const float here = at(0);
  if (here > at(-1) || here >= at(1)) return std::nullopt;
  const float slope = (at(-2) - at(-1) + at(2) - at(1)) / 2;
  if (slope < kLeastSlope) return std::nullopt;
  const Point floor = place + across * std::clamp((at(-1) - at(1)) / (2 * slope), -0.5F, 0.5F);
  const Point along = Point{-across.y, across.x} * kHalfLength;
  for (const Point end : {floor - along, floor + along}) {
    if (std::abs(value_at(field, end) - here) > kMostRiseAlong) return std::nullopt;
  }
  return floor;
}

bool shows_paper(const Field& painted, const Polygon& counter) {
  Box box;
  for (const Point point : counter) box.include(point);
  int paper = 0;
  for (int y = static_cast<int>(box.bottom); y < box.top; ++y) {
    for (int x = static_cast<int>(box.left); x < box.right; ++x) {
      if (painted.at(x, y) < 0 && surrounds(counter, {x + 0.5F, y + 0.5F}) &&
          ++paper == kLeastPaper)
        return true;
    }
  }
  return false;
}

}  // namespace

void open_gaps(const Field& thickened, float growth, Field& painted) {
  // Deep enough to leave all other ink as it is.
  Field white(painted.width, painted.height, -static_cast<float>(painted.width));
  for (int y = 0; y < painted.height; ++y) {
    for (int x = 0; x < painted.width; ++x) {
      if (painted.at(x, y) < -kHalfGap / 2 || growth - thickened.at(x, y) < kHalfGap) continue;
      for (const Point across : kDirections) {
        const std::optional<Point> floor = floor_near(thickened, {x + 0.5F, y + 0.5F}, across);
        if (!floor) continue;
        const Point along = {-across.y, across.x};
        add_pen_trail(*floor - along, kHalfGap, *floor + along, kHalfGap, white);
      }
    }
  }
  for (std::size_t i = 0; i < white.values.size(); ++i)
    painted.values[i] = std::min(painted.values[i], -white.values[i]);
}

bool has_filled_counter(const Field& thickened, float growth, const Field& painted) {
  Field thin = thickened;
  for (float& value : thin.values) value -= growth;
  return std::ranges::any_of(zero_lines(thin), [&](const Polygon& line) {
    return -area(line) > kLeastCounter && !shows_paper(painted, line);
  });
}

}  // namespace fewfont
