#pragma once

#include <span>

#include "core/font/face.h"
#include "input/images/canvas.h"

namespace fewfont {

/// In millimetres.
inline constexpr Point kA4 = {210, 297};
inline constexpr Point kLetter = {215.9F, 279.4F};

/// The bytes of a one-page PDF with a box for each inked character of the text.
std::string template_pdf(std::u32string text, Point paper, std::span<const Face> library);

/// Draws that page in the units of sheets/layout.h. The characters must be distinct and rising.
void paint_template(cairo_t* canvas, std::u32string_view characters, std::span<const Face> library);

}  // namespace fewfont
