#pragma once

#include <span>
#include <vector>

#include "synthesis/grafting/stretch_index.h"

namespace fewfont {

/// What stands for a contour between one of its stations and the next.
struct Link {
  const ContourTrack* source;  // the contour itself, where no sample is like it
  float from, to;              // the source's stations
};

/// The index is asked once in `pitch` stations, for so many `places`.
struct Seeding {
  int pitch, places;
};

/// A link for each station: few, long stretches of the samples that follow the contour closely.
/// `leeway` says for each station how far a sample may stray and still take its place, as the root
/// mean square in pixels. Where it is 0, the contour stays as it is.
std::vector<Link> best_links(const ContourTrack& drawn, const StretchIndex& index, Seeding seeding,
                             std::span<const float> leeway);

}  // namespace fewfont
