#pragma once

#include "core/geometry/point.h"

// Where things lie on the template, in millimetres from the centre of the bottom left marker. Every
// paper size has this one layout. Printed sheets depend on it: a change needs a new version.
namespace fewfont::sheet {

/// The second may give a character several boxes.
inline constexpr unsigned kPlainVersion = 1;
inline constexpr unsigned kRepeatingVersion = 2;

/// The distances between the centres of the four markers.
inline constexpr Point kSize = {176, 240};

/// A marker is a ring round a square: seven, five and three of these across.
inline constexpr float kMarkerUnit = 1.5F;

/// The code lies in two bands of small squares, between the lower markers and between the upper.
inline constexpr float kModule = 1.6F;
inline constexpr int kCodeColumns = 96;
inline constexpr int kBandRows = 7;
inline constexpr int kCodeRows = 2 * kBandRows;

inline Point module_centre(int column, int row) {
  return {kSize.x / 2 + kModule * (column - (kCodeColumns - 1) / 2.0F),
          (row < kBandRows ? 0 : kSize.y) + kModule * (row % kBandRows - (kBandRows - 1) / 2.0F)};
}

inline constexpr std::size_t kMostCells = 100;
inline constexpr std::size_t kRoomyCells = 42;  // more are smaller
inline constexpr float kLineWidth = 0.35F;

/// The middle of a cell's line.
inline Box cell_box(std::size_t index, std::size_t count) {
  const bool is_roomy = count <= kRoomyCells;
  const std::size_t columns = is_roomy ? 6 : 10;
  const float side = is_roomy ? 21 : 15.5F;
  const Point pitch = is_roomy ? Point{31, 30} : Point{18.4F, 21};
  const std::size_t row = index / columns;
  const float left = (kSize.x - side) / 2 + pitch.x * (index % columns - (columns - 1) / 2.0F);
  const float top = 214 - pitch.y * row;
  return {left, top - side, left + side, top};
}

}  // namespace fewfont::sheet
