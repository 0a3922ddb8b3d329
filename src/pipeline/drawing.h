#pragma once

#include <map>

#include "base/progress.h"
#include "dataset/face.h"
#include "inference/model.h"

namespace fewfont {

struct Drawn {
  std::vector<Glyph> glyphs;          // spaced, in the samples' units
  std::vector<const Face*> contents;  // the faces that they came from
  /// From 0 to 1 for each character: how likely its glyph is to be what the person would draw.
  std::map<char32_t, float> certainty;
};

/// The characters in the samples' style. The library must have each of them.
Drawn draw(const Model& model, std::span<const Face> library, std::span<const Glyph> samples,
           std::u32string characters, const Progress& progress);

}  // namespace fewfont
