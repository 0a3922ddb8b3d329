#pragma once

#include <span>

#include "core/font/face.h"
#include "core/geometry/graphic.h"

namespace fewfont {

/// In millimetres.
inline constexpr Point kA4 = {210, 297};
inline constexpr Point kLetter = {215.9F, 279.4F};

/// The bytes of a PDF with a box for each character of each page.
std::string template_pdf(std::span<const std::u32string> pages, Point paper,
                         std::span<const Face> library);

/// One page, in millimetres. The characters must be in rising order, and may repeat.
Graphic template_page(std::u32string_view characters, Point paper, std::span<const Face> library);

}  // namespace fewfont
