#include "core/tracing/extremes.h"

namespace fewfont {
namespace {

/// Appends the nodes between the ends.
void append_split(Contour& contour, Point start, Point control, Point end, float least) {
  for (const auto axis : {&Point::x, &Point::y}) {
    const float lead = start.*axis - control.*axis;
    const float trail = end.*axis - control.*axis;
    if (lead * trail <= 0 || std::min(lead * lead, trail * trail) <= least * std::abs(lead + trail))
      continue;
    const float t = lead / (lead + trail);
    Point before = lerp(start, control, t);
    Point after = lerp(control, end, t);
    const Point extreme = lerp(before, after, t);
    before.*axis = after.*axis = extreme.*axis;
    append_split(contour, start, before, extreme, least);
    contour.push_back({extreme});
    append_split(contour, extreme, after, end, least);
    return;
  }
  contour.push_back({control, false});
}

}  // namespace

Contour with_extremes(const Contour& contour, float least) {
  Contour result;
  Contour pieces;
  for (std::size_t i = 0; i < contour.size(); ++i) {
    const Node& node = contour[i];
    if (node.on_curve) {
      result.push_back(node);
      continue;
    }
    const Node& before = contour[i == 0 ? contour.size() - 1 : i - 1];
    const Node& after = contour[i + 1 == contour.size() ? 0 : i + 1];
    const Point start = before.on_curve ? before.at : lerp(before.at, node.at, 0.5F);
    const Point end = after.on_curve ? after.at : lerp(node.at, after.at, 0.5F);
    pieces.clear();
    append_split(pieces, start, node.at, end, least);
    // Once a control point has moved, the nodes that it implied must be written out.
    const bool is_split = pieces.size() > 1;
    if (is_split && (result.empty() || !result.back().on_curve) && !before.on_curve)
      result.push_back({start});
    result.insert(result.end(), pieces.begin(), pieces.end());
    if (is_split && !after.on_curve) result.push_back({end});
  }
  return result;
}

}  // namespace fewfont
