#pragma once

#include "core/geometry/clearance.h"
#include "finishing/joining/letter_strokes.h"

namespace fewfont {

/// The bare small letters among the glyphs, of the alphabets that join.
std::vector<Glyph> small_letters(std::span<const Glyph> glyphs);

/// In x-heights. A larger glyph is no letter of the same hand, and its strokes would take long.
inline constexpr float kLargestLetter = 20;

/// In the units of the letters, of which there must be one.
float x_height_of(std::span<const Glyph> letters);

/// Tells distances from a letter's ink as finely as joins need.
Clearance clearance_of(const Glyph& letter, float x_height);

/// For each of the `firsts`, the share of the `seconds` that it touches when set before them.
std::vector<float> touched_shares(std::span<const Glyph> firsts, std::span<const Glyph> seconds,
                                  float x_height);

/// Small letters with their strokes, in the same order.
struct StrokedLetters {
  Ductus ductus;
  std::vector<Glyph> glyphs;
  std::vector<LetterStrokes> strokes;

  /// There must be a letter.
  explicit StrokedLetters(std::vector<Glyph> letters);
};

}  // namespace fewfont
