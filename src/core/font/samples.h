#pragma once

#include <memory>
#include <optional>

#include "core/base/path.h"
#include "core/font/licence.h"
#include "core/geometry/outline.h"
#include "core/text/han_regions.h"

namespace fewfont {

struct VerticalRange {
  float bottom, top;
};

/// What a font tells beyond its shapes. Pictures have no baseline, advances or em.
struct SampleFont {
  float units_per_em = 0;
  float space_advance = 0;  // 0 if it has no space
  std::string family = {};
  Terms terms = {};
  std::set<HanRegion> regions = {};  // by its code pages
  /// Ink beyond these is clipped on Windows, unless the lines are set further apart.
  std::optional<VerticalRange> line = {};
  Path name = {};  // for messages
  /// The font file, if it can be extended; null for a UFO.
  std::shared_ptr<const std::string> file = {};
  /// Samples from elsewhere for characters that the file lacks, in rising order.
  std::u32string joined = {};
};

/// What running text tells beyond its shapes. Its glyphs stand on their baseline, at their usual
/// size in an em of 1000, and have the writer's own bearings.
struct SampleWriting {
  float space_advance = 0;  // 0 if no two words stand side by side
  /// If so, a letter has its part of the strokes that joined it to its neighbours.
  bool is_joined = false;
};

/// Letters that were written as one, such as "th". Its glyph has the first of them as its
/// character.
struct WrittenLigature {
  std::u32string characters;
  Glyph glyph;
};

struct Samples {
  std::vector<Glyph> glyphs;  // inked, at least one, by rising character
  std::optional<SampleFont> font;
  std::vector<std::string> notes = {};  // what the person should know of how they were read
  /// Further copies of those characters, at the same scale, the better ones of each first.
  std::vector<Glyph> repeats = {};
  std::optional<SampleWriting> writing = {};
  /// At the glyphs' scale. They get their baseline and bearings from their letters.
  std::vector<WrittenLigature> ligatures = {};
};

}  // namespace fewfont
