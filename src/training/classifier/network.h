#pragma once

#include "training/torch/runtime.h"

namespace fewfont {

/// The classifier that measures legibility. It has no part in making glyphs.
class ClassifierNetwork {
 public:
  static constexpr int kSize = 64;

  /// Borrows `weights`.
  ClassifierNetwork(Weights& weights, int width);

  /// From pictures, [glyphs, 64, 64], the logits of `kAlphanumerics` and then of each kind of jamo.
  std::vector<Tensor> operator()(const Tensor& pictures) const;

 private:
  ClassifierNetwork(const Scope& scope, int width);

  Convolution stem_;
  Linear to_middle_;
  ResidualBlock<TorchRuntime> middle_;
  Linear to_coarse_;
  ResidualBlock<TorchRuntime> coarse_;
  Linear to_parts_;
  Linear hidden_;
  Linear output_;
};

}  // namespace fewfont
