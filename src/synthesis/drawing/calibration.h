#pragma once

#include "synthesis/model.h"

namespace fewfont {

/// Leave-one-out: the results of drawing each sample from the others. With one sample, the defaults
/// stand.
struct Calibration {
  /// The intersection over union with the samples.
  float score = 0;
  /// The same with all strokes widened, which is steadier where they are thin.
  float nearness = 0;
  /// By how many pieces and holes the drawings are off, on average.
  float faults = 0;
  /// What the painter is to have.
  float freedom = 0;
  /// Pixels that were lacking on each side of a stroke.
  float thickening = 0;
  /// Whether most samples have more pieces than their content, as a stencil's do.
  bool may_break = false;
  /// Whether most have more pieces or more holes, as a looped script's do.
  bool may_gain_holes = false;
};

/// `tokens` are those of the pairs, and `script` that of the characters to be drawn.
Calibration calibrate(const Model& model, std::span<const FieldPair> pairs,
                      std::span<const std::shared_ptr<const Model::StyleTokens>> tokens,
                      Script script);

}  // namespace fewfont
