#include "finishing/joining/redrawing.h"

#include "core/geometry/field_frame.h"
#include "core/geometry/pen_trail.h"
#include "core/tracing/topology.h"
#include "core/tracing/trace.h"

namespace fewfont {
namespace {

constexpr float kReach = 2;        // of the fields, in pixels
constexpr float kThinnest = 0.9F;  // radius of a stroke that is traced whole, in pixels
/// The eraser is this much wider than the stub, for its rough edge and the corners of its cut.
constexpr float kEraserScale = 2;
constexpr float kEraserMargin = 1.5F;  // pixels

class Canvas {
 public:
  Canvas(const Outline& extent, float pixel, float x_height)
      : frame_(extent, Transform::scaling(1 / pixel), 2 * kReach),
        to_pixels_(Transform::scaling(x_height).then(frame_.to_pixels)) {}

  Field field(const Outline& outline) const { return frame_.field(outline, kReach); }
  Field blank() const { return {frame_.width, frame_.height, -kReach}; }

  void draw(std::span<const CentrePoint> line, Field& field, float scale = 1,
            float margin = 0) const {
    const auto radius = [&](std::size_t i) {
      return std::max(line[i].depth * to_pixels_.x_scale * scale + margin, kThinnest);
    };
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::size_t next = std::min(i + 1, line.size() - 1);
      add_pen_trail(to_pixels_(line[i].at), radius(i), to_pixels_(line[next].at), radius(next),
                    field);
    }
  }

  Outline traced(const Field& field) const {
    constexpr float kSpeck = 12;  // square pixels
    return transformed(trace(field, {.tolerance = 0.25F, .least_area = kSpeck}),
                       frame_.to_pixels.inverse());
  }

 private:
  FieldFrame frame_;
  Transform to_pixels_;  // from x-heights
};

/// Where the eraser has been, only the ink round the other centre lines stays.
void trim(Field& ink, const Canvas& canvas, const LetterStrokes& strokes,
          const std::array<Connector, 2>& connectors) {
  std::vector<std::span<const CentrePoint>> kept(strokes.lines.begin(), strokes.lines.end());
  Field erased = canvas.blank();
  for (const Flank flank : kFlanks) {
    const LetterSide& side = strokes.sides[flank];
    if (connectors[flank].trimmed == 0) continue;
    std::span<const CentrePoint>& line = kept[side.line];
    const std::size_t count = std::min(connectors[flank].trimmed, line.size() - 1);
    canvas.draw(side.is_at_back ? line.last(count) : line.first(count), erased, kEraserScale,
                kEraserMargin);
    line = side.is_at_back ? line.first(line.size() - count) : line.subspan(count);
  }
  Field spared = canvas.blank();
  for (const std::span<const CentrePoint> line : kept) canvas.draw(line, spared);
  for (std::size_t i = 0; i < ink.values.size(); ++i)
    ink.values[i] = std::min(ink.values[i], std::max(-erased.values[i], spared.values[i]));
}

/// The eraser may miss the end of a stub that its centre line does not follow.
Outline without_scraps(Outline outline, int pieces, float x_height) {
  constexpr float kLargestScrap = 0.02F;  // square x-heights
  const auto size = [](const Contour& contour) {
    const float ink = area(Outline{contour});
    return ink > 0 ? ink : std::numeric_limits<float>::max();
  };
  for (int extra = topology_of(outline).pieces - pieces; extra > 0; --extra) {
    const auto smallest = std::ranges::min_element(outline, {}, size);
    if (size(*smallest) < kLargestScrap * x_height * x_height) outline.erase(smallest);
  }
  return outline;
}

}  // namespace

Outline redrawn(const Outline& outline, const LetterStrokes& strokes,
                const std::array<Connector, 2>& connectors, float x_height) {
  std::array<CentreLine, 2> added;
  Outline extent = outline;
  for (const Flank flank : kFlanks) {
    for (const auto& [at, depth] : connectors[flank].stroke) {
      const Point p = seen_from(flank, at);
      added[flank].push_back({p, depth});
      extent.push_back(
          {{(p - Point{depth, depth}) * x_height}, {(p + Point{depth, depth}) * x_height}});
    }
  }
  const Canvas canvas(extent, stroke_pixel(outline, x_height), x_height);
  Field ink = canvas.field(outline);
  trim(ink, canvas, strokes, connectors);
  for (const CentreLine& line : added) canvas.draw(line, ink);
  return without_scraps(canvas.traced(ink), topology_of(outline).pieces, x_height);
}

}  // namespace fewfont
