#pragma once

#include "input/images/picture.h"
#include "input/read_samples.h"

namespace fewfont {

inline constexpr int kLongestPageSide = 3000;  // pixels: ten to the millimetre on A4
inline constexpr std::size_t kMostPages = 120;

/// Whether it shows a template or, if a character is given, far more pieces of writing than that
/// has.
bool shows_page(const Picture& picture, std::optional<char32_t> character);

/// Reads filled templates, and pages of writing that each take the next of `says`. Of a character
/// on several pages, the last is kept.
Samples read_pages(std::span<const Path> files, std::span<const Face> library,
                   std::span<const std::u32string> says, OnDoubt on_doubt,
                   const Segmenter* segmenter);

}  // namespace fewfont
