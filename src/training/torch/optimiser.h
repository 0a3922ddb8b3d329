#pragma once

#include "training/torch/layers.h"

namespace fewfont {

struct OptimiserRules {
  bool muon = true;         // for the hidden matrices; without it Adam takes every weight
  double weight_decay = 0;  // of those matrices
  double momentum = 0.9;    // Adam's, as is the variance
  double variance = 0.99;
  double largest_gradient = 2;
  double longest_average = 1000;  // steps
};

/// Muon for the hidden matrices and Adam for the rest, with a running average of the weights.
///
/// It keeps all weights in one float32 vector, and makes the network's tensors views of a copy in
/// the working precision. A step then takes few kernels, however many layers there are.
class Optimiser {
 public:
  /// Draws the first weights from `seed`.
  Optimiser(Weights& weights, at::Device device, int seed, const OptimiserRules& rules);

  /// Takes one step down the loss, which changes no other weights. `step` counts from 0.
  void minimise(const Tensor& loss, std::int64_t step, double learning_rate);

  /// Runs `work` with the averaged weights in the network.
  void with_average(const std::function<void()>& work);

  /// The averaged weights by name, in half precision.
  std::map<std::string, StoredTensor> average() const;

  /// Starts from those of a model's weights that the network has.
  void start_from(const TensorFile& model, const Path& file);

  std::map<std::string, StoredTensor> state() const;
  void restore(const TensorFile& checkpoint);

 private:
  struct Slot {
    Weights::Entry* entry;
    std::int64_t start;

    Tensor in(const Tensor& vector) const;
  };
  /// Matrices of one shape, which lie together and are orthogonalised as one batch.
  struct Group {
    std::int64_t start, count, rows, columns;
  };

  Tensor gradient_of(const Tensor& loss);
  std::map<std::string, Tensor> vectors() const;

  OptimiserRules rules_;
  std::string name_;  // of its first network, which keeps optimisers apart in a checkpoint
  std::vector<Slot> slots_;
  std::vector<Group> groups_;
  std::int64_t matrix_size_ = 0;  // the matrices come first
  Tensor master_, working_, average_, momentum_, variance_;
};

}  // namespace fewfont
