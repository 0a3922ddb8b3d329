#pragma once

#include <optional>

#include "input/images/picture.h"

namespace fewfont {

/// How much of the picture's border is nearer its darkest shade than its lightest.
float dark_share_of_border(const Field& lightness);

/// Whether a picture with that share has light ink on a dark ground. A close crop has ink on its
/// border too, and there the mean share of the pictures that came with it decides.
bool is_negative(float dark_share, std::optional<float> mean_of_set = {});

/// A pen may leave part of a stroke pale. In a drawing, what is pale is meant to be.
enum class InkSource : std::uint8_t { kPen, kDrawing };

/// Positive where a picture of one character has ink. Has no pixels if there is no ink.
Field ink_of(Field lightness, bool negative, InkSource source);

/// Whether that ink changes far more often than any character's does, right out to the border.
bool shows_noise(const Field& ink);

/// Its outline, in pixels of the picture's file.
Outline trace_ink(Field ink, float pixel_size);

}  // namespace fewfont
