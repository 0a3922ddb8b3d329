#pragma once

#include "core/font/face.h"
#include "core/text/hangul.h"

// The characters that the paper trains on, and the classes by which glyphs are read.
namespace fewfont {

inline constexpr std::u32string_view kAlphanumerics =
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
inline constexpr std::u32string_view kCapitals = kAlphanumerics.substr(0, 26);

/// The 512 Hangul syllables that most of the faces have, in rising order.
std::u32string base_syllables(std::span<const Face> faces);

}  // namespace fewfont
