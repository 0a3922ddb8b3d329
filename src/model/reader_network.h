#pragma once

#include "model/torch_runtime.h"

namespace fewfont {

/// The classifier that judges legibility. It has no part in making glyphs.
class ReaderNetwork {
 public:
  static constexpr int kSize = 64;

  /// Borrows `weights`.
  ReaderNetwork(Weights& weights, int width);

  /// From pictures, [glyphs, 64, 64], the logits of `kAlphanumerics` and then of each kind of jamo.
  std::vector<Tensor> operator()(const Tensor& pictures) const;

 private:
  ReaderNetwork(const Scope& scope, int width);

  Convolution stem_;
  Linear to_middle_;
  ResidualBlock<Torch> middle_;
  Linear to_coarse_;
  ResidualBlock<Torch> coarse_;
  Linear to_parts_;
  Linear hidden_;
  Linear output_;
};

}  // namespace fewfont
