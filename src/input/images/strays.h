#pragma once

#include <optional>

#include "core/geometry/outline.h"

// What is traced along with a character and is no part of it.
namespace fewfont {

/// The blank between two boxes, across and up; negative where they overlap.
Point gap_between(const Box& a, const Box& b);

/// Without specks that lie further from the rest than a dot or an accent does.
Outline without_far_specks(Outline outline);

/// Without its dots, for a character that has none. One that is made of dots stays whole.
Outline without_dots(Outline outline);

/// Whether the contour is a piece of ink about as long as a stroke is wide.
bool is_dot(const Contour& contour, float stroke);

/// What lies inside a four-sided frame, if all the other ink does.
std::optional<Outline> inside_of_frame(Outline outline);

}  // namespace fewfont
