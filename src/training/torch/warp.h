#pragma once

#include "core/geometry/warp.h"
#include "training/torch/tensors.h"

// A tensor of warps is [glyphs, 16, 16, 2], x first.
namespace fewfont {

/// Applies warps to fields of one size, [glyphs, side, side], that cover the whole frame.
class Warper {
 public:
  Warper(int side, at::Device device);

  /// The warp at every pixel, in the frame's pixels: [glyphs, side, side, 2].
  Tensor flow(const Tensor& warp) const;
  Tensor apply(const Tensor& fields, const Tensor& flow) const;
  Tensor operator()(const Tensor& fields, const Tensor& warp) const {
    return apply(fields, flow(warp));
  }

 private:
  Tensor rows_;     // [side, 16]
  Tensor columns_;  // [16 * 2, side * 2]: the same basis, for x and y interleaved
  Tensor identity_;
};

}  // namespace fewfont
