#pragma once

#include "core/geometry/field.h"
#include "training/segmenter/hands.h"

// What a page has beside its writing. All is in pixels.
namespace fewfont {

void add_stroke(const Stroke& stroke, float radius, Field& depth);

/// Darkness from 0 to 1: sometimes ruling, boxes, codes, binding, edges, scribbles or dust.
Field clutter(Random& random, int side);

/// A line or a scribble through the box.
Stroke crossing_out(Random& random, const Box& box);

/// As a photo gives it: blurred, uneven and noisy.
void degrade(Random& random, Field& darkness);

}  // namespace fewfont
