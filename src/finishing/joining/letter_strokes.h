#pragma once

#include <array>
#include <cstdint>

#include "core/geometry/centre_lines.h"

// Lengths here are in x-heights. A letter's entry is seen as the exit of the letter turned upside
// down, which keeps its slant and the direction of its joins, so one logic serves both sides.
namespace fewfont {

enum Flank : std::uint8_t { kEntry, kExit };
inline constexpr std::array kFlanks = {kEntry, kExit};

/// Into the view in which that side is on the right, or back.
inline Point seen_from(Flank flank, Point p) {
  return flank == kExit ? p : Point{-p.x, 1 - p.y};
}

/// The size and lean of a hand's small letters.
struct Ductus {
  float x_height = 1;  // in the font's units
  float slant = 0;     // in x for each unit of y

  /// The x of a point or a direction, once the stems are set upright.
  float upright(Point p) const { return p.x - slant * p.y; }
};

/// One side of a letter, as `seen_from` it.
struct LetterSide {
  /// The free stroke by which the pen leaves, from the body outwards. Empty if there is none.
  CentreLine stub;
  std::size_t lowest = 0;  // of the stub's points
  bool is_high = false;    // whether it is an exit from the upper half, as an o's is
  /// Which of the letter's lines the stub ends, and at which end.
  std::size_t line = 0;
  bool is_at_back = false;
  /// The body's outermost centre point in each of some rows, from below.
  CentreLine body;
  float edge = 0;  // the upright x that the body's ink reaches between the lines

  /// The direction of the stub at one of its points.
  Point heading(std::size_t i) const;

  /// How far the stub climbs from its lowest point; 0 without one.
  float rise() const { return stub.empty() ? 0 : stub.back().at.y - stub[lowest].at.y; }
};

struct LetterStrokes {
  std::vector<CentreLine> lines;  // with points at equal steps
  std::array<LetterSide, 2> sides;
};

/// The step between the points of a line.
inline constexpr float kStrokeStep = 0.025F;

/// In x-heights, with points `kStrokeStep` apart. The outline must have no overlaps.
std::vector<CentreLine> strokes_of(const Outline& outline, float x_height);

/// `letters` are those at the glyph's two sides, which differ in a ligature.
LetterStrokes with_sides(std::vector<CentreLine> lines, std::array<char32_t, 2> letters,
                         const Ductus& ductus);

/// The size of a pixel in which the outline's strokes are whole, in its units.
float stroke_pixel(const Outline& outline, float x_height);

}  // namespace fewfont
