#pragma once

#include <span>

#include "core/geometry/warp.h"

// Bringing the strokes of one distance field to where another has them.
namespace fewfont {

/// A place on the edge of the ink, and how far the edge is wanted outwards from there.
struct EdgeMatch {
  Point at;
  Point inward;
  float distance = 0;
  float weight = 0;
};

/// Places about two pixels apart along the edges of a field, not yet matched.
std::vector<EdgeMatch> edge_of(const Field& field);

/// The edge matched to the nearest one of another field, whose pixels `to_other` leads to. A match
/// weighs up to 1, and nothing where that edge faces another way or is far off.
std::vector<EdgeMatch> matched(std::vector<EdgeMatch> edge, const Field& other,
                               const Transform& to_other);

/// From 0, where no place found a match, to 1, where the edges lie on each other.
float agreement(std::span<const EdgeMatch> matches);

/// The smooth warp of a field of that side which best fits the matches.
Warp warp_by(std::span<const EdgeMatch> matches, int side);

}  // namespace fewfont
