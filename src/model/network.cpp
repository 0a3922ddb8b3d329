#include "model/network.h"

#include "dataset/frame.h"

namespace fewfont {
namespace {

constexpr int kBlock = 4;
constexpr int kBlockPixels = kBlock * kBlock;
constexpr int kCoarseSide = kFrameSize / kBlock / 4;
/// Small, or one step of the optimiser would throw every stroke a pixel off.
constexpr float kPixelsPerOutput = 0.35F;

const Tensor& add_places(const Scope& scope, int channels) {
  return scope.weights->add(scope.path + ".places", {kCoarseSide, kCoarseSide, channels}, 0.3F);
}

int mover_channels(const NetworkShape& shape) {
  return shape.middle * 2 / 3;
}

}  // namespace

Tensor squashed(const Tensor& fields) {
  return (fields / kSquashScale).tanh_();
}

Tensor halved(const Tensor& fields) {
  return at::avg_pool2d(fields.unsqueeze(1), 2).squeeze(1);
}

Tensor to_warp(const Tensor& output) {
  return output.to(at::kFloat) * kPixelsPerOutput;
}

StyleEncoder::StyleEncoder(const Scope& scope, const NetworkShape& shape)
    : stem_(scope / "stem", 2 * kBlockPixels, shape.fine),
      fine_(scope / "fine", 1, shape.fine),
      to_middle_(scope / "to_middle", 4 * shape.fine, shape.middle),
      middle_(scope / "middle", 2, shape.middle),
      to_coarse_(scope / "to_coarse", 4 * shape.middle, shape.coarse),
      places_(add_places(scope, shape.coarse)),
      coarse_(scope / "coarse", shape.encoder_blocks, shape.coarse),
      before_mean_(scope / "before_mean", shape.coarse, 2 * shape.coarse),
      after_mean_(scope / "after_mean", 2 * shape.coarse, shape.style) {}

Tensor StyleEncoder::tokens(const Tensor& samples, const Tensor& contents) const {
  // Paper is nearly zero after the shift, as the convolutions' padding is.
  const Tensor pairs =
      at::cat({fold(squashed(samples), kBlock), fold(squashed(contents), kBlock)}, -1) + 1;
  const Tensor middle = middle_(to_middle_(fold(fine_(stem_(pairs)), 2)));
  return normalised(coarse_(to_coarse_(fold(middle, 2)) + places_)).flatten(1, 2);
}

StyleCode StyleEncoder::code(const Tensor& tokens) const {
  return {tokens, normalised(after_mean_(at::silu(before_mean_(tokens)).mean(1))) * 0.5};
}

Mover::Mover(const Scope& scope, const NetworkShape& shape)
    : stem_(scope / "stem", kBlockPixels, mover_channels(shape)),
      middle_(scope / "middle", mover_channels(shape), shape.style),
      to_coarse_(scope / "to_coarse", 4 * mover_channels(shape), shape.coarse),
      places_(add_places(scope, shape.coarse)),
      coarse_(scope / "coarse", shape.mover_blocks, shape.coarse, shape.style),
      output_(scope / "output", shape.coarse, 4 * 2, Start::kOutput) {}

Tensor Mover::operator()(const Tensor& contents, const StyleCode& style) const {
  const Tensor middle = middle_(stem_(fold(squashed(halved(contents)) + 1, kBlock)), style);
  const Tensor coarse = coarse_(to_coarse_(fold(middle, 2)) + places_, style);
  return to_warp(unfold(output_(normalised(coarse)), 2));
}

Painter::Painter(const Scope& scope, const NetworkShape& shape)
    : freedom_(scope.weights->add(scope.path + ".freedom", {shape.style}, 0.5F)),
      stem_(scope / "stem", kBlockPixels, shape.fine),
      fine_in_(scope / "fine_in", shape.fine, shape.style),
      to_middle_(scope / "to_middle", 4 * shape.fine, shape.middle),
      middle_in_(scope / "middle_in", shape.middle, shape.style),
      to_coarse_(scope / "to_coarse", 4 * shape.middle, shape.coarse),
      places_(add_places(scope, shape.coarse)),
      coarse_(scope / "coarse", shape.painter_blocks, shape.coarse, shape.style),
      from_coarse_(scope / "from_coarse", shape.coarse, 4 * shape.middle),
      to_samples_(scope / "to_samples", shape.middle, shape.coarse, 2),
      middle_out_(scope / "middle_out", shape.middle, shape.style),
      from_middle_(scope / "from_middle", shape.middle, 4 * shape.fine),
      fine_out_(scope / "fine_out", shape.fine, shape.style),
      modulate_(scope / "modulate", shape.style, shape.fine),
      output_(scope / "output", shape.fine, kBlockPixels, Start::kOutput) {}

Tensor Painter::operator()(const Tensor& moved, StyleCode style, const Tensor& freedom) const {
  constexpr float kOutputGain = 0.1F;
  style.summary = at::addcmul(style.summary, freedom.to(freedom_.scalar_type()), freedom_);
  const Tensor start = squashed(moved);
  const Tensor fine = fine_in_(stem_(fold(start + 1, kBlock)), style);
  Tensor middle = middle_in_(to_middle_(fold(fine, 2)), style);
  const Tensor coarse = coarse_(to_coarse_(fold(middle, 2)) + places_, style);
  middle = middle + unfold(from_coarse_(normalised(coarse)), 2);
  middle = middle_out_(middle + to_samples_(normalised(middle), style.tokens), style);
  const Tensor last = fine_out_(fine + unfold(from_middle_(middle), 2), style);
  const Tensor change = unfold(output_(at::silu(modulate_(last, style))), kBlock).squeeze(-1);
  return at::add(start, change.to(at::kFloat), kOutputGain);
}

}  // namespace fewfont
