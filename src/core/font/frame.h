#pragma once

#include <span>

#include "core/geometry/outline.h"
#include "core/text/script.h"

namespace fewfont {

/// The side of the square in which the model sees a glyph, and how far its fields reach, in pixels.
inline constexpr int kFrameSize = 128;
inline constexpr float kFieldReach = 10;
/// A stroke up to this many pixels wide is a hairline: the model breaks it, and moving one of its
/// edges may double it.
inline constexpr float kWidestHairline = 1.7F;

struct Extent {
  float bottom, height;
};

/// Where capitals, Hangul syllables and Han characters lie in the square on average.
inline constexpr PerScript<Extent> kFrameExtents = {{{32, 64}, {22, 84}, {18, 92}}};

/// How a font's glyphs of one script sit in the square.
struct Frame {
  float scale = 1;     // pixels per font unit
  float baseline = 0;  // pixels
};

/// The frames that give the glyphs `kFrameExtents`. A script that the font lacks goes by its em.
PerScript<Frame> measure_frames(std::span<const Glyph> glyphs, float units_per_em);

}  // namespace fewfont
