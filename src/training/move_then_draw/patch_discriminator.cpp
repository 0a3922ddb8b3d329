#include "training/move_then_draw/patch_discriminator.h"

#include "synthesis/network/network.h"
#include "training/move_then_draw/losses.h"

namespace fewfont {

PatchDiscriminator::PatchDiscriminator(const NetworkShape& shape, at::Device device, int seed)
    : stem_(scope_ / "stem", kFold * kFold, shape.fine),
      fine_(scope_ / "fine", shape.fine, shape.style),
      to_middle_(scope_ / "to_middle", 4 * shape.fine, shape.middle),
      middle_(scope_ / "middle", shape.middle, shape.style),
      modulate_(scope_ / "modulate", shape.style, shape.middle),
      small_patches_(scope_ / "small_patches", shape.middle, 1, Start::kOutput),
      to_coarse_(scope_ / "to_coarse", 4 * shape.middle, shape.coarse / 2),
      coarse_(scope_ / "coarse", shape.coarse / 2, shape.style),
      large_patches_(scope_ / "large_patches", shape.coarse / 2, 4, Start::kOutput),
      optimiser_(weights_, device, seed, {.muon = false, .momentum = 0.5}) {}

Tensor PatchDiscriminator::scores(const Tensor& fields, const Tensor& summary) const {
  const StyleCode<TorchRuntime> style({}, summary.detach());
  // Only the edge is traced, so the discriminator must not judge by the distances beyond it.
  const Tensor ink = TorchRuntime::fold(2 * coverage(fields), kFold);
  const Tensor middle =
      middle_(to_middle_(TorchRuntime::fold(fine_(stem_(ink), &style), 2)), &style);
  const Tensor coarse = coarse_(to_coarse_(TorchRuntime::fold(middle, 2)), &style);
  return TorchRuntime::precise(
      at::cat({small_patches_(at::silu(modulate_(middle, &style))).flatten(1),
               large_patches_(at::silu(coarse)).flatten(1)},
              1));
}

Tensor PatchDiscriminator::painters_loss(const Tensor& painted, const Tensor& summary) const {
  const Tensor judged = painted.detach().requires_grad_();
  (scores(judged, summary) - 1).square().sum().backward({}, false, false, {{judged}});
  const Tensor& gradient = judged.grad();
  return (painted * (gradient / (gradient.square().mean().sqrt() + 1e-12))).mean();
}

Tensor PatchDiscriminator::learn(const Tensor& painted, const Tensor& truths, const Tensor& summary,
                                 std::int64_t step, double learning_rate) {
  const std::vector<Tensor> both =
      scores(at::cat({truths, painted.detach()}), summary.repeat({2, 1})).chunk(2);
  Tensor loss = ((both[0] - 1).square().mean() + (both[1] + 1).square().mean()) / 2;
  optimiser_.minimise(loss, step, learning_rate);
  return loss;
}

}  // namespace fewfont
