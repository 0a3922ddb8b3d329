#pragma once

#include <cairo.h>

#include <functional>
#include <string>

#include "input/images/picture.h"

// Drawing through Cairo, whose y points down.
namespace fewfont {

using Painter = std::function<void(cairo_t*)>;

/// What is painted on a transparent picture of this many pixels, as `on_paper` shows it.
Field painted_field(int width, int height, const Painter& paint);
/// The bytes of a PNG with the painting over a grey picture. Here y points up, as in the field.
std::string painted_png(const Field& lightness, const Painter& paint);
/// The bytes of a file with one page. The size is in points.
std::string painted_pdf(Point size, const Painter& paint);
std::string painted_svg(Point size, const Painter& paint);

void fill(cairo_t* canvas, const Outline& outline);

}  // namespace fewfont
