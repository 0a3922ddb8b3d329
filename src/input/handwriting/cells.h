#pragma once

#include "input/handwriting/ink_groups.h"

namespace fewfont {

/// What is written inside a printed box.
struct Cell {
  Quad place;
  InkGroup ink;         // empty in an empty box; in units of the box's height
  bool is_dot = false;  // no more than a full stop, or a speck
  bool is_cut = false;  // runs over the box's side
};

/// Reads boxes of one size, each given by the inner sides of its lines, as if seen from above.
/// Guide lines, and labels printed in a corner of every box, are left out.
std::vector<Cell> read_cells(const Field& darkness, std::span<const Quad> boxes, float aspect,
                             PageKind paper);

}  // namespace fewfont
