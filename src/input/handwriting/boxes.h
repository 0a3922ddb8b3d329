#pragma once

#include "input/handwriting/cells.h"

namespace fewfont {

/// The printed boxes of a form or a grid, apart or sharing their lines, and what each holds.
std::vector<Cell> find_boxes(const Field& darkness);

/// In reading order and upright, once the page has been turned clockwise by so many quarters.
std::vector<Cell> in_reading_order(std::vector<Cell> cells, int quarters);

}  // namespace fewfont
