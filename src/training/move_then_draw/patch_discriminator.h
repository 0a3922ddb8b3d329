#pragma once

#include "synthesis/network/network_shape.h"
#include "training/torch/optimiser.h"
#include "training/torch/runtime.h"

namespace fewfont {

/// It is told the style. Where the painter cannot know a corner's or an
/// end's exact place, the other losses would have it rounded off, and this one has it drawn sharp.
class PatchDiscriminator {
 public:
  PatchDiscriminator(const NetworkShape& shape, at::Device device, int seed);

  /// A term for the painter's loss. Its gradient raises the discriminator's scores, and has the
  /// same size however sure the discriminator is. Fields are squashed.
  Tensor painters_loss(const Tensor& painted, const Tensor& summary) const;

  /// Takes one step, and returns its least-squares loss, which is 1 where it can only guess.
  Tensor learn(const Tensor& painted, const Tensor& truths, const Tensor& summary,
               std::int64_t step, double learning_rate);

  Optimiser& optimiser() { return optimiser_; }

 private:
  /// Of patches of two sizes; near 1 for true glyphs and near -1 for painted ones.
  Tensor scores(const Tensor& fields, const Tensor& summary) const;

  Weights weights_;
  Scope scope_{&weights_, "discriminator"};
  Convolution stem_;
  ResidualBlock<TorchRuntime> fine_;
  Linear to_middle_;
  ResidualBlock<TorchRuntime> middle_;
  Modulation<TorchRuntime> modulate_;
  Linear small_patches_;
  Linear to_coarse_;
  ResidualBlock<TorchRuntime> coarse_;
  Linear large_patches_;
  Optimiser optimiser_;
};

}  // namespace fewfont
