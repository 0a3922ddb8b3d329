#pragma once

#include <span>

#include "core/tracing/regularity.h"
#include "synthesis/grafting/matching.h"

namespace fewfont {

/// Puts the samples' own curves in the place of those stretches of a drawn outline that are like
/// them: ends, serifs, corners, bowls and rough edges. Safe to share among threads.
class Grafter {
 public:
  /// There must be a sample; of many it takes a few dozen. `pixel` is the side of one of the
  /// model's, in the samples' units.
  Grafter(std::span<const Glyph* const> samples, const OutlineRegularity& regularity, float pixel);

  /// In the samples' units. The outline keeps its pieces and holes, and no contour crosses another.
  Outline grafted(const Outline& drawn) const;

 private:
  /// In pixels, and without overlaps.
  void add(const Outline& sample, const Transform& flip);
  /// For each station of the contour's track.
  std::vector<float> leeway_of(const Contour& contour, const ContourTrack& track) const;
  /// The polygons that stand for the contours, with no thin stroke or narrow gap pinched.
  std::vector<Polygon> spliced_all(const Outline& outline,
                                   std::span<const ContourTrack> drawn) const;

  Transform to_pixels_;
  TraceOptions refit_;
  Seeding seeding_;
  float leeway_along_strokes_ = 0;
  StretchIndex index_;
};

}  // namespace fewfont
