#include "input/notes/cutting.h"

#include "core/tracing/trace.h"
#include "input/images/filters.h"
#include "input/images/quad.h"

namespace fewfont {
namespace {

constexpr int kMargin = 4;         // in the segmenter's pixels
constexpr float kTracedWidth = 8;  // pixels that a thinner stroke is enlarged to

/// Positive where the find's pixels are nearer than those of other ink.
Field claim_of(const Finds& finds, std::size_t index, const Box& box) {
  Field claim(static_cast<int>(box.width()), static_cast<int>(box.height()), 0);
  for (int y = 0; y < claim.height; ++y) {
    for (int x = 0; x < claim.width; ++x) {
      const float owner =
          finds.owners.at(static_cast<int>(box.left) + x, static_cast<int>(box.bottom) + y);
      claim.at(x, y) = owner == Finds::kPaper ? 0 : owner == static_cast<float>(index) ? 1 : -1;
    }
  }
  return blurred(std::move(claim), 1);
}

/// Positive on ink, at `zoom` times the resolution. A stroke ends at about half its own darkness.
/// Sharpening first opens the small loops that blur has filled, and keeps a hairline beside a stem.
Field ink_in(const Field& darkness, const Pen& pen, int zoom) {
  const bool is_wide = pen.width > 5;
  Field sharp = blurred(darkness, is_wide ? 1 : 0);
  const Field soft = blurred(sharp, is_wide ? 2 : 1);
  for (std::size_t i = 0; i < sharp.values.size(); ++i)
    sharp.values[i] += sharp.values[i] - soft.values[i];
  const Field peaks =
      blurred(dilated(sharp, std::clamp(static_cast<int>(0.4F * pen.width), 1, 4)), 1);
  for (std::size_t i = 0; i < sharp.values.size(); ++i)
    sharp.values[i] -=
        0.52F * std::clamp(peaks.values[i], 0.45F * pen.darkness, 1.3F * pen.darkness);
  return enlarged(sharp, zoom);
}

}  // namespace

Outline cut_out(const UprightPage& page, const Finds& finds, std::size_t index) {
  const Box& own = finds.all[index].box;
  if (own.empty()) return {};
  const Box box = {std::max(std::floor(own.left) - kMargin, 0.0F),
                   std::max(std::floor(own.bottom) - kMargin, 0.0F),
                   std::min<float>(std::ceil(own.right) + kMargin, finds.owners.width),
                   std::min<float>(std::ceil(own.top) + kMargin, finds.owners.height)};
  const Point origin = {std::floor(box.left / page.zoom), std::floor(box.bottom / page.zoom)};
  const int width = static_cast<int>(box.width() / page.zoom) + 1;
  const int height = static_cast<int>(box.height() / page.zoom) + 1;
  const Quad crop = corners_of({origin.x, origin.y, origin.x + width, origin.y + height});
  const int zoom = std::clamp(static_cast<int>(std::round(kTracedWidth / page.pen.width)), 1, 3);
  const float pen = zoom * page.pen.width;
  const Transform to_votes = Transform::scaling(1.0F / zoom)
                                 .then(Transform::shifting(origin))
                                 .then(Transform::scaling(page.zoom));

  Field ink = ink_in(straightened(page.darkness, crop, width, height), page.pen, zoom);
  const Field claim = claim_of(finds, index, box);
  Field taken(ink.width, ink.height, 0);
  for (int y = 0; y < ink.height; ++y) {
    for (int x = 0; x < ink.width; ++x) {
      const Point at = to_votes({x + 0.5F, y + 0.5F}) - Point{box.left, box.bottom};
      taken.at(x, y) = ink.at(x, y) > 0 && value_at(claim, at) > 0.01F ? 1 : 0;
    }
  }
  taken = closed(std::move(taken), std::max(1, static_cast<int>(0.6F * pen)));
  const float step = 0.25F * page.pen.darkness;
  for (std::size_t i = 0; i < ink.values.size(); ++i) {
    const float value = std::clamp(ink.values[i], -step, step);
    ink.values[i] = taken.values[i] == 0 && value > 0 ? -step : value;
  }
  // Smoothing rounds the cut ends, as a pen would have left them.
  const Outline outline =
      trace(blurred(std::move(ink), 2), {.tolerance = std::clamp(0.06F * pen, 0.3F, 0.7F),
                                         .least_area = 0.25F * std::min(pen * pen, 150.0F)});
  return transformed(outline, to_votes);
}

}  // namespace fewfont
