#pragma once

#include "training/torch/ssim.h"

// The terms of the paper's loss, each one number. `known` is 1 for each example that has a true
// glyph and 0 for one that has none, which then adds nothing. Pictures run from -1 to 1.
namespace fewfont {

/// The mean of -log D for logits that should be classed as real: the non-saturating loss.
Tensor realness_loss(const Tensor& scores, const Tensor& known);
/// The mean of -log (1 - D).
Tensor fakeness_loss(const Tensor& scores);

Tensor class_loss(const Tensor& logits, const Tensor& classes, const Tensor& known);
Tensor pixel_loss(const Tensor& made, const Tensor& truths, const Tensor& known);
Tensor structure_loss(const Ssim& similarity, const Tensor& made, const Tensor& truths,
                      const Tensor& known);

/// The mean square of the difference between the features' means over the batch.
Tensor feature_loss(const Tensor& of_made, const Tensor& of_truths, const Tensor& known);

}  // namespace fewfont
