#pragma once

#include <optional>

#include "base/files.h"
#include "geometry/outline.h"

namespace fewfont {

/// What a font tells beyond its shapes. Pictures have no baseline, advances or em.
struct SampleFont {
  float units_per_em = 0;
  float space_advance = 0;  // 0 if it has no space
  std::string copyright;
  std::string licence;
};

struct Samples {
  std::vector<Glyph> glyphs;  // inked, at least one, by rising character
  std::optional<SampleFont> font;
};

/// The files that `places` stand for: each file itself, and a folder's fonts and pictures.
std::vector<Path> sample_files(std::span<const Path> places);

/// Reads one font, or pictures named for their characters.
Samples read_samples(std::span<const Path> files);

}  // namespace fewfont
