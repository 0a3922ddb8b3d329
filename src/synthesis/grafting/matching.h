#pragma once

#include <vector>

#include "synthesis/grafting/stretch_index.h"

namespace fewfont {

/// What stands for a contour between one of its stations and the next.
struct Link {
  const ContourTrack* source;  // the contour itself, where no sample is like it
  float from, to;              // the source's stations
};

/// How far a sample may stray from a drawn contour and still take its place, as the root mean
/// square in pixels. The network is surer of the course of a stroke than of how it ends.
struct Leeway {
  float along_strokes, at_corners;
};

/// A link for each station: few, long stretches of the samples that follow the contour closely.
std::vector<Link> best_links(const ContourTrack& drawn, const StretchIndex& index, Leeway leeway);

}  // namespace fewfont
