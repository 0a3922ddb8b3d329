#pragma once

#include "model/warp.h"
#include "training/aligner.h"
#include "training/batches.h"

namespace fewfont {

/// The networks with their teacher, and what they are trained to do.
class Learner {
 public:
  static constexpr std::array kLossNames = {"aligner", "mover", "painter"};

  /// Squashed fields of a batch's targets at each stage, for people to look at.
  struct Stages {
    Tensor content, aligned, moved, painted, painted_freely, truth;
  };

  Learner(const Recipe& recipe, at::Device device);

  Weights& weights() { return weights_; }

  /// One value for each of `kLossNames`; their sum is minimised.
  Tensor losses(const Batch& batch) const;

  Stages stages(const Batch& batch) const;

 private:
  struct Warps {
    Tensor predicted;
    std::vector<Tensor> aligned;  // after each of the aligner's looks
    std::vector<Tensor> fields;   // halved: by the predicted warp, then by each aligned one
  };

  StyleCode style_of(const Batch& batch) const;
  Warps warps_of(const Tensor& contents, const Tensor& half_truths, const StyleCode& style) const;
  Tensor painting_loss(const Tensor& painted, const Tensor& truths) const;

  LossWeights loss_weights_;
  Weights weights_;
  Network network_;
  Aligner aligner_;
  Warper warper_;
  Warper half_warper_;
};

}  // namespace fewfont
