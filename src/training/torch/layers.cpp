#include "training/torch/layers.h"

#include "core/base/error.h"

namespace fewfont {
namespace {

const Tensor& add_map(const Scope& scope, at::IntArrayRef shape, int inputs, Start start) {
  const float spread = start == Start::kRandom ? 1 / std::sqrt(static_cast<float>(inputs)) : 0;
  return scope.weights->add(scope.path + ".weight", shape, spread, start != Start::kOutput);
}

const Tensor& add_bias(const Scope& scope, int outputs) {
  return scope.weights->add(scope.path + ".bias", {outputs}, 0);
}

}  // namespace

const Tensor& Weights::add(std::string name, at::IntArrayRef shape, float spread, bool is_matrix) {
  entries_.push_back({std::move(name), at::empty(shape), spread, is_matrix});
  return entries_.back().value;
}

void load_weights(Weights& weights, const TensorFile& contents, const Path& file,
                  at::Device device) {
  const OneThreadInference guard;
  try {
    for (Weights::Entry& entry : weights.entries()) {
      entry.value = at::empty_like(entry.value, at::dtype(fastest_type(device)).device(device));
      load_into(entry.value, contents, entry.name);
    }
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

Linear::Linear(const Scope& scope, int inputs, int outputs, Start start)
    : weight_(add_map(scope, {outputs, inputs}, inputs, start)), bias_(add_bias(scope, outputs)) {}

Tensor Linear::operator()(const Tensor& x) const {
  return at::linear(x.to(weight_.scalar_type()), weight_, bias_);
}

Convolution::Convolution(const Scope& scope, int inputs, int outputs, Start start)
    : weight_(add_map(scope, {outputs, 3, 3, inputs}, 9 * inputs, start)),
      bias_(add_bias(scope, outputs)) {}

Tensor Convolution::operator()(const Tensor& x) const {
  const Tensor input = x.to(weight_.scalar_type()).permute({0, 3, 1, 2});
  return at::conv2d(input, weight_.permute({0, 3, 1, 2}), bias_, 1, 1).permute({0, 2, 3, 1});
}

}  // namespace fewfont
