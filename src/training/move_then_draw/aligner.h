#pragma once

#include "synthesis/network/network.h"
#include "training/torch/runtime.h"

namespace fewfont {

/// The mover's teacher. It sees the true glyph too, and says how to change a warp so that the
/// content fits it better. Its fields are halved.
class Aligner {
 public:
  static constexpr const char* kName = "aligner";

  Aligner(Weights& weights, const NetworkShape& shape);
  Tensor operator()(const Tensor& moved, const Tensor& truths) const;

 private:
  Aligner(const Scope& scope, int middle, int coarse);

  Convolution stem_;
  ResidualBlock<TorchRuntime> middle_in_;
  Linear to_coarse_;
  Stack<TorchRuntime, ResidualBlock> coarse_;
  Linear from_coarse_;
  ResidualBlock<TorchRuntime> middle_out_;
  Linear output_;
};

}  // namespace fewfont
