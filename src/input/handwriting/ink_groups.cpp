#include "input/handwriting/ink_groups.h"

#include "core/base/error.h"
#include "core/tracing/trace.h"
#include "input/images/blobs.h"
#include "input/images/filters.h"
#include "input/images/pale_strokes.h"

namespace fewfont {
namespace {

constexpr int kHairlineRadius = 3;    // pixels
constexpr float kSmallestDot = 0.3F;  // of the square of the pen's width
constexpr float kTracedWidth = 6;     // pixels that a thinner stroke is enlarged to
constexpr std::size_t kMostGroups = 8000;
constexpr std::size_t kMostRuns = 400'000;

/// Below this, darkness is the camera's noise or the paper's grain.
float noise_floor(const Pen& pen) {
  return std::min(0.06F, 0.28F * pen.darkness);
}

/// Positive on ink. A stroke ends at half its own darkness, so one drawn lightly does not come out
/// thin. A hairline is judged by how it stands out, or the stem that it joins would outshine it.
Field ink_field(const Field& smooth, const Pen& pen, float palest) {
  Field ink = dilated(smooth, std::clamp(static_cast<int>(pen.width), 2, 4));
  const Field broad = opened(smooth, kHairlineRadius);
  const Field nearest = dilated(smooth, 1);
  const float floor = noise_floor(pen);
  const float faintest = std::max(0.4F * palest, floor);
  for (std::size_t i = 0; i < ink.values.size(); ++i) {
    const float here = smooth.values[i];
    const float stroke = here - std::min(std::max(ink.values[i], palest), pen.darkness) / 2;
    const float rise = nearest.values[i] - broad.values[i];
    const float hairline = here - broad.values[i] - std::max(faintest, 0.7F * rise);
    ink.values[i] = std::max(std::min(stroke, here - floor), hairline);
  }
  return ink;
}

/// Traces the blob of a field that is positive on ink, as if no other were near.
Outline trace_blob(const Field& ink, const Blob& blob, float pen_width) {
  constexpr int kMargin = 2;
  const Point origin = {blob.box.left - kMargin, blob.box.bottom - kMargin};
  const Point size = {blob.box.width() + 2 * kMargin, blob.box.height() + 2 * kMargin};
  Field own(static_cast<int>(size.x), static_cast<int>(size.y), 0);
  for (int y = 0; y < own.height; ++y) {
    for (int x = 0; x < own.width; ++x)
      own.at(x, y) = -std::abs(value_at(ink, origin + Point{x + 0.5F, y + 0.5F}));
  }
  blob.for_each_pixel([&](int x, int y) {
    own.at(x - static_cast<int>(origin.x), y - static_cast<int>(origin.y)) = ink.at(x, y);
  });
  const int zoom = std::clamp(static_cast<int>(std::round(kTracedWidth / pen_width)), 1, 4);
  if (zoom > 1) {
    own = blurred(
        straightened(own, corners_of({0, 0, size.x, size.y}), zoom * own.width, zoom * own.height),
        1);
  }
  const float width = zoom * pen_width;
  const Outline outline = trace(own, {.tolerance = std::clamp(0.05F * width, 0.3F, 0.6F),
                                      .least_area = std::min(0.2F * width * width, 20.0F)});
  return transformed(outline, Transform::scaling(1.0F / zoom).then(Transform::shifting(origin)));
}

}  // namespace

void InkGroup::add(const InkGroup& other) {
  outline.insert(outline.end(), other.outline.begin(), other.outline.end());
  for (const Point corner : corners_of(other.box)) box.include(corner);
}

std::vector<InkGroup> trace_ink_groups(const Field& darkness, const Pen& pen, PageKind paper) {
  if (pen.darkness == 0) return {};
  const float palest = std::max((paper == PageKind::kTemplate ? 0.28F : 0.55F) * pen.darkness,
                                1.5F * noise_floor(pen));
  const Field smooth = blurred(darkness, pen.width > 10 ? 2 : 1);
  Field ink = ink_field(smooth, pen, palest);
  join_pale_strokes(ink, smooth, pen);
  std::vector<Blob> blobs = blobs_above(ink, 0);
  std::erase_if(blobs, [&](const Blob& blob) {
    float peak = 0;
    blob.for_each_pixel([&](int x, int y) { peak = std::max(peak, smooth.at(x, y)); });
    return peak < palest ||
           blob.area * std::min(1.0F, peak / pen.darkness) < kSmallestDot * pen.width * pen.width;
  });
  std::size_t runs = 0;
  for (const Blob& blob : blobs) runs += blob.runs.size();
  if (blobs.size() > kMostGroups || runs > kMostRuns) {
    throw Error(
        "the picture has far more pieces of ink than a page of writing; crop it to the characters, "
        "or "
        "take it in better light");
  }
  std::vector<InkGroup> groups;
  for (const Blob& blob : blobs) {
    if (Outline outline = trace_blob(ink, blob, pen.width); area(outline) > 0)
      groups.emplace_back(std::move(outline));
  }
  return groups;
}

InkGroup turned(InkGroup group, int quarters) {
  for (Contour& contour : group.outline) {
    for (Node& node : contour) {
      for (int i = 0; i < quarters % 4; ++i) node.at = {node.at.y, -node.at.x};
    }
  }
  return InkGroup(std::move(group.outline));
}

}  // namespace fewfont
