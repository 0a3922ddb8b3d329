#pragma once

#include "model/tensors.h"

// A warp is [glyphs, 16, 16, 2]: the control points of a cubic B-spline, each the way, in pixels
// and x first, from a place in the result to the place in the content that it is read from.
namespace fewfont {

inline constexpr int kWarpSide = 16;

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
