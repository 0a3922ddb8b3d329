#include "synthesis/effects/filling.h"

#include "core/geometry/measures.h"

namespace fewfont {
namespace {

/// A counter has less perimeter than this for its width, and the inside of a stroke more.
constexpr float kLeastElongation = 14;

bool encloses(const Contour& outer, const Contour& inner) {
  return &outer != &inner &&
         surrounds(flatten(outer, bounds({outer}).height() / 500), inner.front().at);
}

}  // namespace

Outline filled(const Outline& outline, int counters) {
  Outline kept;
  std::vector<const Contour*> holes;  // that hold nothing, and lie in no other
  for (const Contour& contour : outline) {
    const auto depth =
        std::ranges::count_if(outline, [&](const Contour& c) { return encloses(c, contour); });
    if (depth == 0 || depth == 3) kept.push_back(contour);
    if (depth == 3) --counters;
    if (depth == 1 &&
        std::ranges::none_of(outline, [&](const Contour& c) { return encloses(contour, c); }))
      holes.push_back(&contour);
  }
  const auto width_of = [](const Contour* hole) { return -stroke_width({*hole}); };
  std::ranges::stable_sort(holes, std::greater(), width_of);
  for (const Contour* hole : holes) {
    if (perimeter({*hole}) < kLeastElongation * width_of(hole) && counters-- > 0)
      kept.push_back(*hole);
  }
  return kept;
}

Outline hollows(const Outline& outline, int counters) {
  const Outline solid = filled(outline, counters);
  Outline rest;
  for (const Contour& contour : outline) {
    if (std::ranges::find(solid, contour) == solid.end())
      rest.emplace_back(contour.rbegin(), contour.rend());
  }
  return rest;
}

}  // namespace fewfont
