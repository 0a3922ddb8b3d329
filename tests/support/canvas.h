#pragma once

#include <cairo.h>

#include <functional>

#include "core/geometry/field.h"
#include "core/geometry/graphic.h"

namespace fewfont {

/// Draws through Cairo, whose y points down, and which has no part in the graphics under test.
using CanvasWork = std::function<void(cairo_t*)>;

/// The lightness of a white picture of this many pixels, after the work.
Field painted_field(int width, int height, const CanvasWork& work);

void fill(cairo_t* canvas, const Outline& outline);
void paint(cairo_t* canvas, const Graphic& graphic);

}  // namespace fewfont
