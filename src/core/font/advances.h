#pragma once

#include <optional>

#include "core/geometry/outline.h"

namespace fewfont {

/// Fewer letters than this may share an advance by chance.
inline constexpr std::size_t kFewestToTell = 3;

/// Of the letters, syllables and ideographs. Digits share an advance in most proportional fonts
/// too.
std::vector<float> advances_of_letters(std::span<const Glyph> glyphs);

/// The advance that they all share, if there are enough to tell.
std::optional<float> common_advance(std::span<const Glyph> glyphs);

}  // namespace fewfont
