#pragma once

#include "synthesis/library/face_distance.h"

namespace fewfont {

bool any_has(std::span<const Face> faces, char32_t character);

/// Up to `count` samples to learn a script's style from, spread over the alphabet and without
/// overlaps: its own letters if there are any, else another script's, else signs. All are of one
/// script and known to the library. Empty if the library has none of the samples' characters.
std::vector<Glyph> reference_glyphs(std::span<const Glyph> samples, std::span<const Face> library,
                                    Script script, std::size_t count);

std::u32string characters_of(std::span<const Glyph> glyphs);

/// Those of the glyphs whose characters the face has.
std::vector<Glyph> glyphs_in(const Face& face, std::span<const Glyph> glyphs);

struct Candidate {
  const Face* face;
  Match match;
};

/// The faces that have any of the samples' characters, nearest first. A Latin face that is
/// monospaced when the samples are not, or the other way round, counts as farther.
std::vector<Candidate> rank_faces(std::span<const Face> library, std::span<const Glyph> samples,
                                  bool monospaced);

}  // namespace fewfont
