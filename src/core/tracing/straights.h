#pragma once

#include "core/tracing/corners.h"

namespace fewfont {

/// The part of a ring between two corners or, where it has none, all of it.
struct Span {
  int from = 0, to = 0;
  int first_blur = 0, last_blur = 0;  // 0 without corners
};

/// The ring's spans, each starting at the corner of the same number.
std::vector<Span> spans_of(const Ring& ring, const std::vector<Corner>& corners);

/// A straight part of a ring. If it reaches a corner, its end is that corner's index.
struct Straight {
  int from = 0, to = 0;
  Ray ray;
};

/// In order, and made level or upright where they nearly are.
std::vector<Straight> find_straights(const Ring& ring, const Span& span,
                                     const TraceOptions& options);

}  // namespace fewfont
