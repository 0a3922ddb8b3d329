#pragma once

#include <optional>

#include "finishing/joining/letter_strokes.h"

// Lengths are in x-heights, and all is as `seen_from` one side of a letter.
namespace fewfont {

/// Where and how the strokes of two letters meet.
struct Join {
  float height = 0;
  Point direction;
  float radius = 0;  // half the stroke's width

  Join seen_from(Flank flank) const {
    return {fewfont::seen_from(flank, {0, height}).y, direction, radius};
  }
};

/// What becomes of one side of a letter.
struct Connector {
  std::size_t trimmed = 0;  // points, from the stub's tip
  CentreLine stroke = {};   // that is added
  float end = 0;            // the upright x at which the next letter takes over

  bool changes_ink() const { return trimmed > 0 || !stroke.empty(); }
};

/// Where a connector should go, if the letter's shape lets it.
struct Course {
  float end;  // upright
  /// The height at which to leave the body, where there is no stub to follow. Without one, the
  /// body itself may stand on the join.
  std::optional<float> root;
  float leeway = 0;  // the angle by which it may miss the join's direction
};

/// The smoothest way from the letter to the join that keeps most of its stub.
Connector connector_to(const Join& join, const LetterSide& side, const Course& course,
                       const Ductus& ductus);

/// For the end of a word: the stub is cut back to the length `flick` past its lowest point.
/// `radius` is that of the hand's joins.
Connector word_end(const LetterSide& side, float flick, float radius, const Ductus& ductus);

}  // namespace fewfont
