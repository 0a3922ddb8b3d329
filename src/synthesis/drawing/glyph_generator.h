#pragma once

#include <map>
#include <memory>

#include "core/base/progress.h"
#include "core/font/face.h"
#include "synthesis/model.h"

namespace fewfont {

struct Drawn {
  std::vector<Glyph> glyphs;  // spaced, in the samples' units
  /// The faces that each came from.
  std::map<char32_t, std::vector<const Face*>> contents;
  /// From 0 to 1 for each character: how likely its glyph is to be what the person would draw.
  std::map<char32_t, float> certainty;
};

class ContentRanking;

/// Draws in the style of some samples, and keeps what it has learned of them from call to call. A
/// glyph does not depend on which others are asked for. Borrows all that it is given. For one
/// thread at a time; still usable after `progress` has thrown.
class GlyphGenerator {
 public:
  GlyphGenerator(const Model& model, std::span<const Face> library, std::span<const Glyph> samples);
  ~GlyphGenerator();
  GlyphGenerator(const GlyphGenerator&) = delete;
  GlyphGenerator& operator=(const GlyphGenerator&) = delete;

  /// The library must have each of the characters. Alternatives from 1 on start from other faces.
  Drawn draw(std::u32string characters, const Progress& progress, int alternative = 0);

 private:
  struct Pivot;

  /// Leaves in `characters` those for which no face has both it and a sample's character.
  Drawn transfer(std::u32string& characters, int alternative, ProgressCounter& counter);
  void draw_through_pivot(std::u32string& characters, int alternative, ProgressCounter& counter,
                          Drawn& drawn);

  const Model& model_;
  std::span<const Face> library_;
  std::span<const Glyph> samples_;
  PerScript<std::unique_ptr<ContentRanking>> rankings_;
  std::unique_ptr<Pivot> pivot_;
};

}  // namespace fewfont
