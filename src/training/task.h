#pragma once

#include "core/font/face.h"
#include "synthesis/network/settings.h"
#include "training/batches.h"
#include "training/torch/optimiser.h"

namespace fewfont {

/// What a task learns from, and where. The faces must outlive it.
struct TrainingContext {
  std::span<const Face> dataset;
  std::span<const Face> library;
  at::Device device;
  int seed;
};

/// The part of training that a recipe's `network` chooses: the networks, their examples and their
/// losses. The loop, the logs and the checkpoints are the same for all.
class TrainingTask {
 public:
  struct Plan {
    std::vector<std::string> losses;
    std::string validation_columns;  // with tabs between them
    std::int64_t glyphs_per_step;
    std::int64_t steps = 0;  // of a whole run, where the recipe says how long that is
  };
  struct ValidationReport {
    std::vector<std::string> rows;
    Tensor sheet = {};  // ink from 0 to 1, top row first; undefined if there is nothing to show
  };

  virtual ~TrainingTask() = default;

  virtual Plan plan() const = 0;
  /// On the CPU. Called from several threads at once.
  virtual Batch batch(Random& random) const = 0;
  /// Takes one step and returns a value for each loss. `progress` runs from 0 to 1.
  virtual Tensor learn(const Batch& batch, std::int64_t step, double progress) = 0;
  virtual ValidationReport validate() const = 0;
  /// The first holds the weights that the model file gets.
  virtual std::vector<Optimiser*> optimisers() = 0;
  /// Whether a weight of the first optimiser is needed after training.
  virtual bool ships(const std::string& /*weight*/) const { return true; }
};

std::unique_ptr<TrainingTask> move_then_draw_task(Settings& recipe, const TrainingContext& context);
std::unique_ptr<TrainingTask> adversarial_task(Settings& recipe, const TrainingContext& context);
std::unique_ptr<TrainingTask> classifier_task(Settings& recipe, const TrainingContext& context);
std::unique_ptr<TrainingTask> segmenter_task(Settings& recipe, const TrainingContext& context);

/// A share of the learning rate that warms up, holds, and then falls to zero.
double rate_share(std::int64_t step, double progress);

/// Pictures, [rows, columns, height, width], side by side as one, top row first.
Tensor tiled(const Tensor& pictures);

}  // namespace fewfont
