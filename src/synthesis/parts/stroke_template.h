#pragma once

#include <vector>

#include "core/geometry/point.h"

namespace fewfont {

/// A glyph is cut into no more parts than this.
inline constexpr int kMostParts = 3;

/// A short straight piece of a stroke's centre line. The three numbers name ever smaller groups,
/// each of which may move as a whole; a group's pieces follow one another.
struct TemplatePiece {
  Point from, to;
  int part;    // below `kMostParts`, such as the final ㄺ
  int letter;  // its ㄹ
  int stroke;
};

/// Where a character's strokes usually lie, at any size, and which part each belongs to.
using StrokeTemplate = std::vector<TemplatePiece>;

}  // namespace fewfont
