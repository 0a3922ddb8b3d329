#pragma once

#include <array>

#include "core/geometry/outline.h"
#include "synthesis/parts/stroke_template.h"

namespace fewfont {

/// Some of a glyph's ink, where it stands in the glyph.
struct Part {
  Outline outline;
  /// The length of edge that had to be made up where it touched another part, in stroke widths.
  float damage = 0;
  float misfit = 0;  // see TemplateFit
};

/// Stands for the first two parts as one, which need no cut between them.
inline constexpr int kFirstTwo = kMostParts;

/// Each part, and then the first two.
using CutGlyph = std::array<Part, kMostParts + 1>;

/// Cuts a glyph into the template's parts. Contours that belong to one part stay as they are;
/// others are cut at concave corners, and closed so that the parts overlap a little. A stroke that
/// is cut gets a round end or, with `has_square_ends`, a square one.
CutGlyph cut(const Outline& outline, const StrokeTemplate& strokes, bool has_square_ends);

}  // namespace fewfont
