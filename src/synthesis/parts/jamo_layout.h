#pragma once

#include "synthesis/parts/boxes.h"
#include "synthesis/parts/cutting.h"
#include "synthesis/parts/jamo_regression.h"

namespace fewfont {

/// The box of each part of a syllable, in the order of a CutGlyph.
using PartBoxes = std::array<Box, kMostParts + 1>;

PartBoxes boxes_of(const CutGlyph& parts);

/// Where each jamo of a syllable goes, as a regression over other syllables.
class JamoLayout {
 public:
  struct Example {
    Jamo jamo;
    PartBoxes boxes;
    /// What the boxes are measured from.
    PartBoxes base = kOrigin;
  };

  static constexpr PartBoxes kOrigin = {{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}};

  JamoLayout() = default;
  /// `noise` is the least error that is of interest.
  JamoLayout(std::span<const Example> examples, float noise);

  PartBoxes predict(const Jamo& jamo, const PartBoxes& base = kOrigin) const;

 private:
  std::array<std::array<JamoRegression, kBoxSides.size()>, kMostParts> sides_;
};

}  // namespace fewfont
