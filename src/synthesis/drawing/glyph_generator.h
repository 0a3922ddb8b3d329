#pragma once

#include <memory>

#include "core/base/progress.h"
#include "synthesis/drawing/context.h"

namespace fewfont {

class ContentRanking;

/// Draws in the style of some samples, and keeps what it has learned of them from call to call. A
/// glyph does not depend on which others are asked for. For one thread at a time; still usable
/// after `progress` has thrown.
class GlyphGenerator {
 public:
  explicit GlyphGenerator(const DrawingContext& context);
  ~GlyphGenerator();
  GlyphGenerator(const GlyphGenerator&) = delete;
  GlyphGenerator& operator=(const GlyphGenerator&) = delete;

  /// The library must have each of the characters. Alternatives from 1 on start from other faces.
  /// The glyphs come in any order.
  std::vector<DrawnGlyph> draw(std::u32string characters, const Progress& progress,
                               int alternative = 0);

 private:
  struct Pivot;

  // These leave in `characters` those for which no face has both it and a sample's character.
  std::vector<DrawnGlyph> draw_directly(std::u32string& characters, int alternative,
                                        ProgressCounter& counter);
  std::vector<DrawnGlyph> draw_through_pivot(std::u32string& characters, int alternative,
                                             ProgressCounter& counter);

  DrawingContext context_;
  PerScript<std::unique_ptr<ContentRanking>> rankings_;
  std::unique_ptr<Pivot> pivot_;
};

}  // namespace fewfont
