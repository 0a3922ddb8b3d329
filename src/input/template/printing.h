#pragma once

#include <span>

#include "core/font/face.h"
#include "core/geometry/graphic.h"

namespace fewfont {

/// In millimetres.
inline constexpr Point kA4 = {210, 297};
inline constexpr Point kLetter = {215.9F, 279.4F};

/// The bytes of a one-page PDF with a box for each inked character of the text.
std::string template_pdf(std::u32string text, Point paper, std::span<const Face> library);

/// That page, in millimetres. The characters must be distinct and rising.
Graphic template_page(std::u32string_view characters, Point paper, std::span<const Face> library);

}  // namespace fewfont
