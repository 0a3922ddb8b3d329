#include "training/image_to_image/losses.h"

namespace fewfont {

Tensor realness_loss(const Tensor& scores, const Tensor& known) {
  return (at::softplus(-scores).mean(1) * known).mean();
}

Tensor fakeness_loss(const Tensor& scores) {
  return at::softplus(scores).mean();
}

Tensor class_loss(const Tensor& logits, const Tensor& classes, const Tensor& known) {
  return (at::cross_entropy_loss(logits, classes, {}, at::Reduction::None) * known).mean();
}

Tensor pixel_loss(const Tensor& made, const Tensor& truths, const Tensor& known) {
  return ((made - truths).abs().flatten(1).mean(1) * known).mean();
}

Tensor structure_loss(const Ssim& similarity, const Tensor& made, const Tensor& truths,
                      const Tensor& known) {
  const auto ink = [](const Tensor& pictures) { return (pictures.squeeze(1) + 1) / 2; };
  return ((1 - similarity(ink(made), ink(truths))) * known).mean();
}

Tensor feature_loss(const Tensor& of_made, const Tensor& of_truths, const Tensor& known) {
  const Tensor shares = (known / known.sum().clamp_min(1)).view({-1, 1, 1, 1});
  return ((of_made - of_truths) * shares).sum(0).square().mean();
}

}  // namespace fewfont
