#pragma once

#include "synthesis/library/face_distance.h"

namespace fewfont {

/// The model takes its style from up to this many samples together. Of more, it is given those that
/// suit each character.
inline constexpr std::size_t kMostReferenceGlyphs = 12;

/// Without overlaps, whose buried edges would show in a distance field, unless that leaves no ink.
Glyph prepared_sample(Glyph sample);

/// Up to `count` samples to learn a script's style from, spread over the alphabet and without
/// overlaps: its own letters if there are any, else another script's, else signs. All are of one
/// script and known to the library. Empty if the library has none of the samples' characters.
std::vector<Glyph> reference_glyphs(std::span<const Glyph> samples, std::span<const Face> library,
                                    Script script, std::size_t count);

struct Candidate {
  const Face* face;
  Match match;
};

/// The faces that have any of the samples' characters, nearest first. A Latin face that is
/// monospaced when the samples are not, or the other way round, counts as farther.
std::vector<Candidate> rank_faces(std::span<const Face> library, std::span<const Glyph> samples,
                                  bool monospaced);

}  // namespace fewfont
