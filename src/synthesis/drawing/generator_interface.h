#pragma once

#include <memory>

#include "core/base/progress.h"
#include "synthesis/drawing/context.h"

namespace fewfont {

/// Draws in the style of some samples, and keeps what it has learned of them from call to call. A
/// glyph does not depend on which others are asked for. For one thread at a time; still usable
/// after `progress` has thrown. The library must have each character that is asked for.
class GeneratorInterface {
 public:
  virtual ~GeneratorInterface() = default;

  /// From `content` alone where that is given and can be used. The glyphs come in any order.
  virtual std::vector<DrawnGlyph> draw(std::u32string characters, const Progress& progress,
                                       const Face* content) = 0;

  /// The faces that the character can be drawn from, best first.
  virtual std::vector<const Face*> contents(char32_t character, std::size_t most) = 0;
};

using GeneratorFactory = std::function<std::unique_ptr<GeneratorInterface>(const DrawingContext&)>;

}  // namespace fewfont
