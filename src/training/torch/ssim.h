#pragma once

#include "training/torch/tensors.h"

namespace fewfont {

/// The structural similarity index, with an 11 by 11 Gaussian window of deviation 1.5, over the
/// places where the window fits.
class Ssim {
 public:
  Ssim(int size, at::Device device);

  /// One value for each pair of pictures, [glyphs, size, size], whose values run from 0 to 1.
  Tensor operator()(const Tensor& a, const Tensor& b) const;

 private:
  Tensor window_;  // [size, size - 10]: multiplying by it blurs the rows
};

}  // namespace fewfont
