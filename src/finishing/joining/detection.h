#pragma once

#include <cstdint>

#include "core/font/samples.h"

namespace fewfont {

/// How the samples' small letters reach one another.
enum class Joinedness : std::uint8_t {
  kApart,
  kByStubs,   // they have joining strokes, but their advances do not make those meet
  kTouching,  // they meet as they are spaced, as a script font's do
};

/// The samples must be placed and spaced.
Joinedness joinedness_of(const Samples& samples);

}  // namespace fewfont
