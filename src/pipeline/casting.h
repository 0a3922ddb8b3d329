#pragma once

#include "pipeline/imitator.h"

namespace fewfont {

/// A content face and the characters that it is to stand for.
struct Role {
  Imitator imitator;
  std::u32string characters;
};

/// Gives each character to the best content face that has both it and one of the samples'
/// characters, and leaves in `characters` those that no such face has. The best face for a script
/// does not depend on which characters are asked for, so neither does a glyph.
std::vector<Role> cast(const Model& model, std::span<const Face> library,
                       std::span<const Glyph> samples, std::u32string& characters);

inline constexpr std::size_t kMostTellingSamples = 16;

}  // namespace fewfont
