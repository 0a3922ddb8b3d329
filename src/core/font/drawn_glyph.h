#pragma once

#include "core/font/attachment.h"
#include "core/font/face.h"

namespace fewfont {

/// What the model made of one character.
struct DrawnGlyph {
  Glyph glyph;  // inked and spaced, in the samples' units
  /// Set if the model left it blank, or nearly so. The outline is then the content face's.
  bool is_fallback = false;
  /// From 0 to 1: how likely the glyph is to be what the person would draw.
  float certainty = 0;
  /// The content faces that it came from.
  std::vector<const Face*> contents = {};
  /// Set if the samples have an effect, such as an inline, that it could not be given.
  bool lacks_effect = false;
  /// Set if it is in too many pieces or has lost a counter, whichever content face was tried.
  bool is_faulty = false;
  /// All its contours in order, if they are the samples' own. Groups may overlap.
  std::vector<ContourGroup> parts = {};
};

}  // namespace fewfont
