#pragma once

#include <map>
#include <memory>

#include "base/progress.h"
#include "dataset/face.h"
#include "inference/model.h"

namespace fewfont {

struct Drawn {
  std::vector<Glyph> glyphs;  // spaced, in the samples' units
  /// The faces that each came from.
  std::map<char32_t, std::vector<const Face*>> contents;
  /// From 0 to 1 for each character: how likely its glyph is to be what the person would draw.
  std::map<char32_t, float> certainty;
};

class Troupe;

/// Draws in the style of some samples, and keeps what it has learned of them from call to call. A
/// glyph does not depend on which others are asked for. Borrows all that it is given. For one
/// thread at a time; still usable after `progress` has thrown.
class Scribe {
 public:
  Scribe(const Model& model, std::span<const Face> library, std::span<const Glyph> samples);
  ~Scribe();
  Scribe(const Scribe&) = delete;
  Scribe& operator=(const Scribe&) = delete;

  /// The library must have each of the characters. Alternatives from 1 on start from other faces.
  Drawn draw(std::u32string characters, const Progress& progress, int alternative = 0);

 private:
  struct Bridge;

  /// Leaves in `characters` those for which no face has both it and a sample's character.
  Drawn imitate(std::u32string& characters, int alternative, ProgressCounter& counter);
  void draw_over_bridge(std::u32string& characters, int alternative, ProgressCounter& counter,
                        Drawn& drawn);

  const Model& model_;
  std::span<const Face> library_;
  std::span<const Glyph> samples_;
  PerScript<std::unique_ptr<Troupe>> troupes_;
  std::unique_ptr<Bridge> bridge_;
};

}  // namespace fewfont
