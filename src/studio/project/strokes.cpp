#include "studio/project/strokes.h"

#include <format>

#include "core/base/error.h"
#include "core/geometry/field_frame.h"
#include "core/geometry/pen_trail.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

constexpr float kPixel = 4;
constexpr float kTolerance = 0.05F;  // pixels
constexpr std::size_t kMostPoints = 10000;

PenPoint between(const PenPoint& a, const PenPoint& b, float t) {
  return {lerp(a.at, b.at, t), std::lerp(a.width, b.width, t)};
}

/// As a chain of straight pieces.
Stroke flattened(const Stroke& stroke) {
  Stroke chain = {stroke.front()};
  for (std::size_t i = 1; i + 1 < stroke.size(); ++i) {
    const PenPoint start = chain.back();
    const PenPoint end = between(stroke[i], stroke[i + 1], i + 2 == stroke.size() ? 1 : 0.5F);
    const float bend = length(start.at + end.at - stroke[i].at * 2) / 4;
    const int pieces = 1 + static_cast<int>(std::sqrt(bend / kTolerance));
    for (int piece = 1; piece <= pieces; ++piece) {
      const float t = static_cast<float>(piece) / pieces;
      chain.push_back(between(between(start, stroke[i], t), between(stroke[i], end, t), t));
    }
  }
  if (stroke.size() < 3) chain.push_back(stroke.back());
  return chain;
}

}  // namespace

void check(const Drawing& drawing) {
  std::size_t points = 0;
  for (const Stroke& stroke : drawing) {
    if (stroke.empty()) throw Error("a stroke has no points");
    for (const auto& [at, width] : stroke) {
      if (!(length(at) <= 2 * kDrawingEm)) throw Error("a stroke leaves the drawing area");
      if (!(width > 0 && width <= kThickestPen / kThinnestPen + 1))
        throw Error("a stroke's width is out of range");
    }
    points += stroke.size();
  }
  if (points == 0 || points > kMostPoints)
    throw Error(std::format("a drawing must have 1 to {} points", kMostPoints));
}

Outline outline_of(const Drawing& drawing, float pen) {
  // Thinner, a stroke could pass between the pixels' centres.
  constexpr float kLeastWidth = 2 * kPixel;
  constexpr float kMostWidth = 2 * kThickestPen;
  float widest = 0;
  Outline places(1);
  for (const Stroke& stroke : drawing) {
    for (const auto& [at, width] : stroke) {
      places[0].push_back({at});
      widest = std::max(widest, width * pen);
    }
  }
  const auto in_pixels = [&](float width) {
    return std::clamp(width, kLeastWidth, kMostWidth) / kPixel;
  };
  const FieldFrame frame(places, Transform::scaling(1 / kPixel), in_pixels(widest) / 2 + 3);
  Field field(frame.width, frame.height, -2);
  for (Stroke stroke : drawing) {
    for (PenPoint& point : stroke)
      point = {frame.to_pixels(point.at), in_pixels(point.width * pen)};
    const Stroke chain = flattened(stroke);
    for (std::size_t i = 1; i < chain.size(); ++i)
      add_pen_trail(chain[i - 1].at, chain[i - 1].width / 2, chain[i].at, chain[i].width / 2,
                    field);
  }
  return transformed(trace(field), frame.to_pixels.inverse());
}

}  // namespace fewfont
