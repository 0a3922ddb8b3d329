#include "training/move_then_draw/losses.h"

#include "core/font/frame.h"
#include "synthesis/network/network.h"
#include "training/torch/runtime.h"
#include "training/torch/warp.h"

namespace fewfont {
namespace {

Tensor mean_by_glyph(const Tensor& values) {
  return values.flatten(1).mean(1);
}

/// Forward differences along x and y, over the pixels that have both.
std::pair<Tensor, Tensor> differences(const Tensor& values) {
  const Tensor lower = values.slice(1, 0, -1);
  const Tensor here = lower.slice(2, 0, -1);
  return {lower.slice(2, 1) - here, values.slice(1, 1).slice(2, 0, -1) - here};
}

}  // namespace

Tensor field_error(const Tensor& made, const Tensor& truth) {
  return mean_by_glyph((made - truth).abs());
}

Tensor gradient_error(const Tensor& made, const Tensor& truth) {
  const auto [across, up] = differences(made - truth);
  return mean_by_glyph(across.abs() + up.abs());
}

Tensor skeleton_error(const Tensor& made, const Tensor& true_distances) {
  // In pixels. The Laplacian of a distance is about 2 across a skeleton, and small elsewhere.
  constexpr float kLeastLaplacian = 0.5F;
  constexpr float kDeepest = 2.5F;
  constexpr float kMargin = 1;
  const auto inner = [](const Tensor& values, int down, int right) {
    return values.narrow(1, 1 + down, kFrameSize - 2).narrow(2, 1 + right, kFrameSize - 2);
  };
  const Tensor truth = inner(true_distances, 0, 0);
  const Tensor side = truth.sign();
  const Tensor laplacian = inner(true_distances, -1, 0) + inner(true_distances, 1, 0) +
                           inner(true_distances, 0, -1) + inner(true_distances, 0, 1) - 4 * truth;
  const Tensor skeleton = at::relu(-side * laplacian - kLeastLaplacian) * (truth.abs() < kDeepest);
  const Tensor wanted = truth.abs().clamp_max(kMargin) / kSquashScale;
  return mean_by_glyph(skeleton * at::relu(wanted - side * inner(made, 0, 0)));
}

Tensor coverage(const Tensor& field) {
  // The slope at the edge is that of a box filter, one per pixel.
  return at::sigmoid(field * (4 * kSquashScale));
}

Tensor overlap(const Tensor& made, const Tensor& truth) {
  const Tensor shared = mean_by_glyph(at::minimum(made, truth));
  return shared / (mean_by_glyph(made) + mean_by_glyph(truth) - shared + 1e-5);
}

Tensor log_stroke_width(const Tensor& coverage) {
  const auto [across, up] = differences(coverage);
  const Tensor perimeter = mean_by_glyph((across.square() + up.square() + 1e-8).sqrt());
  return ((2 * mean_by_glyph(coverage) + 1e-4) / perimeter).log();
}

Tensor strain(const Tensor& warp) {
  constexpr float kLeastArea = 0.3F;
  constexpr float kFoldingCost = 20;
  const auto [across, up] = differences(warp * (static_cast<float>(kWarpSide) / kFrameSize));
  const Tensor jacobian = at::cat({across, up}, -1);
  const auto [bend_across, bend_up] = differences(jacobian);
  const std::vector<Tensor> j = jacobian.unbind(-1);
  const Tensor area = (j[0] + 1) * (j[3] + 1) - j[1] * j[2];
  return mean_by_glyph(jacobian.square()) + mean_by_glyph(bend_across.square() + bend_up.square()) +
         kFoldingCost * mean_by_glyph(at::relu(kLeastArea - area).square());
}

}  // namespace fewfont
