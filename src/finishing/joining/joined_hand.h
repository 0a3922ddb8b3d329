#pragma once

#include "finishing/joining/connector.h"
#include "finishing/joining/small_letters.h"

namespace fewfont {

/// How a hand joins its letters. Lengths are in x-heights.
struct JoinedHand {
  Ductus ductus;
  Join low;
  std::optional<Join> high;  // after an o or a v, if the hand has one
  /// Whether many letters have a stroke that leads in. If not, exits end in the next body.
  bool has_entries = false;
  float origin = 0;  // the upright x of the joins, from where a letter's advance starts
  /// By flank, from the body's edge to the join: of letters with a stub there, and of the others.
  std::array<float, 2> stubbed_gaps = {}, bare_gaps = {};
};

/// With `do_meet`, the letters' advances tell where they join; else only their stubs do.
JoinedHand hand_of(const StrokedLetters& letters, bool do_meet);

/// The upright x of the low join beside a glyph as it is spaced, `seen_from` that side.
float spaced_end(const Glyph& glyph, Flank flank, const JoinedHand& hand);

}  // namespace fewfont
