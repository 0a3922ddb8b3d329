#include "training/move_then_draw/objective.h"

#include <c10/core/GradMode.h>

#include "core/font/frame.h"
#include "training/move_then_draw/losses.h"

namespace fewfont {
namespace {

constexpr int kAlignerPasses = 2;

/// The unsquashed field's share gives a gradient to strokes that are still far from their places.
Tensor misfit(const Tensor& moved, const Tensor& truths) {
  return field_error(TorchRuntime::squashed(moved), TorchRuntime::squashed(truths)) +
         field_error(moved, truths) / kFieldReach;
}

}  // namespace

Objective::Objective(Settings& recipe, at::Device device)
    : loss_weights_{recipe.amount("stiffness_loss", 100),
                    recipe.amount("imitation_loss", 100),
                    recipe.amount("smoothness_loss", 100),
                    recipe.amount("overlap_loss", 100),
                    recipe.amount("stroke_loss", 100),
                    recipe.has("skeleton_loss") ? recipe.amount("skeleton_loss", 100) : 0},
      network_(weights_, NetworkShape(recipe)),
      aligner_(weights_, NetworkShape(recipe)),
      warper_(kFrameSize, device),
      half_warper_(kFrameSize / 2, device) {}

StyleCode<TorchRuntime> Objective::style_of(const EpisodeBatch& batch) const {
  const Tensor tokens = network_.encoder.tokens(batch.samples[0], batch.samples[1]);
  return network_.encoder.code(tokens.view({batch.freedom.size(0), -1, tokens.size(-1)}));
}

Objective::Warps Objective::warps_of(const Tensor& contents, const Tensor& half_truths,
                                     const StyleCode<TorchRuntime>& style) const {
  const Tensor half_contents = TorchRuntime::halved(contents);
  Warps warps{network_.mover(contents, style), {}, {}};
  warps.fields.push_back(half_warper_(half_contents, warps.predicted));
  Tensor warp = warps.predicted.detach();
  for (int pass = 0; pass < kAlignerPasses; ++pass) {
    warp = warp + aligner_(warps.fields.back().detach(), half_truths);
    warps.aligned.push_back(warp);
    warps.fields.push_back(half_warper_(half_contents, warp));
  }
  return warps;
}

Tensor Objective::painting_loss(const Tensor& painted, const Tensor& true_distances,
                                const Tensor& freedom) const {
  const Tensor truths = TorchRuntime::squashed(true_distances);
  const Tensor ink = coverage(painted);
  const Tensor true_ink = coverage(truths);
  Tensor error = field_error(painted, truths) +
                 loss_weights_.smoothness * gradient_error(painted, truths) +
                 loss_weights_.overlap * (1 - overlap(ink, true_ink)) +
                 loss_weights_.stroke * (log_stroke_width(ink) - log_stroke_width(true_ink)).abs();
  // Strokes that are far from their places would only be fattened by it.
  if (loss_weights_.skeleton > 0)
    error = error + loss_weights_.skeleton * (1 - freedom.view(-1)) *
                        skeleton_error(painted, true_distances);
  // The root lets a glyph that is built unlike its content count for less, so that the painter
  // keeps the content's strokes and does not smear towards both.
  return (error + 0.01).sqrt().mean();
}

Objective::Attempt Objective::attempt(const EpisodeBatch& batch) const {
  const Tensor truths = batch.targets[0];
  const Tensor contents = batch.targets[1];
  const Tensor half_truths = TorchRuntime::halved(truths);
  const StyleCode<TorchRuntime> style = style_of(batch);
  const Warps warps = warps_of(contents, half_truths, style);
  const Tensor aligned = warps.aligned.back().detach();

  const Tensor aligning = 0.3 * misfit(warps.fields[1], half_truths) +
                          misfit(warps.fields.back(), half_truths) +
                          loss_weights_.stiffness * strain(warps.aligned.back());

  // Where there is no ink, any warp will do.
  const Tensor near_ink = at::avg_pool2d(at::sigmoid(half_truths + 4).unsqueeze(1), 4).squeeze(1);
  const Tensor gap = ((warps.predicted - aligned).square().sum(-1) + 0.1).sqrt();
  const Tensor moving = misfit(warps.fields.front(), half_truths) +
                        loss_weights_.imitation * (gap * near_ink).mean({1, 2}) +
                        loss_weights_.stiffness * strain(warps.predicted);

  const Tensor freedom = batch.freedom.repeat_interleave(truths.size(0) / batch.freedom.size(0), 0);
  const Tensor between = at::lerp(aligned, warps.predicted.detach(), freedom.view({-1, 1, 1, 1}));
  const Tensor painted = network_.painter(warper_(contents, between),
                                          network_.painter.condition(style, batch.freedom));
  return {at::stack({aligning.mean(), moving.mean(), painting_loss(painted, truths, freedom)}),
          painted, style.summary};
}

Objective::Stages Objective::stages(const EpisodeBatch& batch) const {
  const c10::NoGradGuard no_gradients;
  const Tensor contents = batch.targets[1];
  const StyleCode<TorchRuntime> style = style_of(batch);
  const Warps warps = warps_of(contents, TorchRuntime::halved(batch.targets[0]), style);
  const Tensor moved = warper_(contents, warps.predicted);
  return {.content = TorchRuntime::squashed(contents),
          .aligned = TorchRuntime::squashed(warper_(contents, warps.aligned.back())),
          .moved = TorchRuntime::squashed(moved),
          .painted = network_.painter(
              moved, network_.painter.condition(style, at::zeros_like(batch.freedom))),
          .painted_freely = network_.painter(
              moved, network_.painter.condition(style, at::ones_like(batch.freedom))),
          .truth = TorchRuntime::squashed(batch.targets[0])};
}

}  // namespace fewfont
