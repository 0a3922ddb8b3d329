#include "core/tracing/contour_fit.h"

#include "core/tracing/curves.h"
#include "core/tracing/extremes.h"
#include "core/tracing/straights.h"

namespace fewfont {
namespace {

/// A node that is fixed before the curves are fitted.
struct Knot {
  int index;
  int blur;
  Point at;
  std::optional<Point> tangent;
  bool starts_line;
};

struct Side {
  Ray ray;
  bool is_straight;
};

/// One knot at the corner's tip or, where its sides do not meet nearby, one on each side.
void add_corner(std::vector<Knot>& knots, const Ring& ring, const Corner& corner, const Side& in,
                const Side& out, float snapping) {
  constexpr float kNarrowestEnd = 0.6F;
  const auto add = [&](Point at, bool starts_line) {
    knots.push_back({corner.index, corner.blur(), at, std::nullopt, starts_line});
  };
  Corner widened = corner;
  // Lines that were made level or upright meet farther from where the ring turns.
  if (in.is_straight && out.is_straight &&
      std::abs(dot(in.ray.direction, out.ray.direction)) < 0.5F)
    widened.radius += snapping;
  if (const auto tip = tip_of(ring, widened, in.ray, out.ray)) return add(*tip, out.is_straight);
  const Point first = in.ray.nearest_to(ring[corner.index]);
  const Point second = out.ray.nearest_to(ring[corner.index]);
  // Two lines keep their own ends unless whole units could not tell those apart.
  const bool both = in.is_straight && out.is_straight;
  if (length(second - first) < (both ? kNarrowestEnd / 3 : kNarrowestEnd)) {
    const bool out_is_on_axis = out.ray.direction.x * out.ray.direction.y == 0;
    return add(in.is_straight && !(both && out_is_on_axis) ? first : second, out.is_straight);
  }
  add(first, true);
  add(second, out.is_straight);
}

/// A knot for each end of a line that is not at a corner. Lines with no room for a curve between
/// them meet at an angle too slight to have been seen as a corner.
void add_straights(std::vector<Knot>& knots, const Ring& ring, const Span& span,
                   const std::vector<Straight>& straights) {
  const Straight* before = nullptr;
  for (const Straight& straight : straights) {
    const auto add = [&](int index, bool starts_line) {
      knots.push_back(
          {index, 0, straight.ray.nearest_to(ring[index]), straight.ray.direction, starts_line});
    };
    std::optional<Point> tip;
    if (before != nullptr && straight.from - before->to <= Ring::steps(2))
      tip = tip_of(ring, {(before->to + straight.from) / 2}, before->ray, straight.ray);
    if (tip) {
      knots.back() = {straight.from, 0, *tip, std::nullopt, true};
    } else if (straight.from > span.from || span.first_blur == 0) {
      add(straight.from, true);
    }
    if (straight.to < span.to || span.last_blur == 0) add(straight.to, false);
    before = &straight;
  }
}

std::vector<Knot> knots_of(const Ring& ring, const TraceOptions& options) {
  const std::vector<Corner> corners = find_corners(ring, options);
  const std::vector<Span> spans = spans_of(ring, corners);
  std::vector<std::vector<Straight>> straights;
  for (const Span& span : spans) straights.push_back(find_straights(ring, span, options));
  std::vector<Knot> knots;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    if (!corners.empty()) {
      const std::size_t last = (i + spans.size() - 1) % spans.size();
      const auto side = [&](const Straight* straight, int room) {
        return straight != nullptr ? Side{straight->ray, true}
                                   : Side{side_of(ring, corners[i], room), false};
      };
      const bool line_in = !straights[last].empty() && straights[last].back().to == spans[last].to;
      const bool line_out = !straights[i].empty() && straights[i].front().from == spans[i].from;
      add_corner(
          knots, ring, corners[i],
          side(line_in ? &straights[last].back() : nullptr, spans[last].from - spans[last].to),
          side(line_out ? &straights[i].front() : nullptr, spans[i].to - spans[i].from),
          std::max(options.levelling, options.righting));
    }
    add_straights(knots, ring, spans[i], straights[i]);
  }
  if (knots.empty()) {
    const CurveEnd top = top_of(ring, options.tolerance);
    knots.push_back({top.index, 0, top.at, top.tangent, false});
  }
  return knots;
}

}  // namespace

Contour fit_contour(const Ring& ring, const TraceOptions& options) {
  std::vector<Knot> knots = knots_of(ring, options);
  knots.push_back(knots.front());
  knots.back().index += ring.size();
  Contour contour;
  for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
    const Knot& from = knots[i];
    const Knot& to = knots[i + 1];
    if (contour.empty() || contour.back().at != from.at) contour.push_back({from.at});
    if (from.starts_line) continue;
    const int third = (to.index - from.index) / 3;
    append_curves(contour, ring, {from.index + std::min(from.blur, third), from.at, from.tangent},
                  {to.index - std::min(to.blur, third), to.at, to.tangent}, options.tolerance);
  }
  return with_extremes(contour, options.tolerance / 4);
}

bool keeps_area(const Contour& contour, const Polygon& polygon) {
  const float kept = contour.size() < 3 ? 0 : area(Outline{contour}) / area(polygon);
  return kept > 0.7F && kept < 1.5F;
}

}  // namespace fewfont
