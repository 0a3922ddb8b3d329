#pragma once

#include "training/move_then_draw/aligner.h"
#include "training/torch/warp.h"

namespace fewfont {

/// Episodes with the same numbers of samples and of targets. Fields are grouped by font.
struct EpisodeBatch {
  Tensor samples;  // [2, fonts * samples, 128, 128]: the style's, then the content's
  Tensor targets;  // [2, fonts * targets, 128, 128]
  Tensor freedom;  // [fonts, 1]
};

/// The networks with their teacher, and what they are trained to do.
class Objective {
 public:
  /// Squashed fields of a batch's targets at each stage, for people to look at.
  struct Stages {
    Tensor content, aligned, moved, painted, painted_freely, truth;
  };

  Objective(Settings& recipe, at::Device device);

  Weights& weights() { return weights_; }

  struct Attempt {
    Tensor losses;   // the aligner's, the mover's and the painter's; their sum is minimised
    Tensor painted;  // squashed fields
    Tensor summary;  // of each font's style
  };
  Attempt attempt(const EpisodeBatch& batch) const;

  Stages stages(const EpisodeBatch& batch) const;

 private:
  struct LossWeights {
    float stiffness;   // against stretching and bending in a warp
    float imitation;   // of the aligner by the mover
    float smoothness;  // the error in the painted field's gradient
    float overlap;     // one minus the soft intersection over union
    float stroke;      // the error in the mean stroke width
    float skeleton;    // against lost hairlines and closed gaps
  };
  struct Warps {
    Tensor predicted;
    std::vector<Tensor> aligned;  // after each of the aligner's passes
    std::vector<Tensor> fields;   // halved: by the predicted warp, then by each aligned one
  };

  StyleCode<TorchRuntime> style_of(const EpisodeBatch& batch) const;
  Warps warps_of(const Tensor& contents, const Tensor& half_truths,
                 const StyleCode<TorchRuntime>& style) const;
  Tensor painting_loss(const Tensor& painted, const Tensor& true_distances,
                       const Tensor& freedom) const;

  LossWeights loss_weights_;
  Weights weights_;
  Network<TorchRuntime> network_;
  Aligner aligner_;
  Warper warper_;
  Warper half_warper_;
};

}  // namespace fewfont
