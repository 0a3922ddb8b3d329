#pragma once

#include "model/layers.h"

namespace fewfont {

/// Muon for the hidden matrices and Adam for the rest, with a running average of the weights.
///
/// It keeps all weights in one float32 vector, and makes the network's tensors views of a copy in
/// the working precision. A step then takes few kernels, however many layers there are.
class Optimiser {
 public:
  /// Draws the first weights from `seed`.
  Optimiser(Weights& weights, at::Device device, at::ScalarType working_type, int seed);

  /// Takes and clears the gradients. `step` counts from 0.
  void update(std::int64_t step, double learning_rate, double weight_decay);

  /// Runs `work` with the averaged weights in the network.
  void with_average(const std::function<void()>& work);

  /// The averaged weights by name, in half precision.
  std::map<std::string, StoredTensor> average() const;

  /// Starts from those of a model's weights that the network has.
  void start_from(const TensorFile& model);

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

  Tensor take_gradient();
  std::map<std::string, Tensor> vectors() const;

  std::vector<Slot> slots_;
  std::vector<Group> groups_;
  std::int64_t matrix_size_ = 0;  // the matrices come first
  Tensor master_, working_, average_, momentum_, variance_;
};

}  // namespace fewfont
