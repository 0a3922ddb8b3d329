#pragma once

#include <deque>

#include "synthesis/network/blocks.h"
#include "training/torch/tensors.h"

// Pictures are [glyphs, height, width, channels] throughout, which is channels last to a
// convolution and a list of tokens to attention. The glyphs of a batch are grouped by font.
namespace fewfont {

/// Owns the weights of a network. Layers keep references to them, so an optimiser or a loader may
/// put other tensors in their place.
class Weights {
 public:
  struct Entry {
    std::string name;
    Tensor value;
    float spread;    // of the normal distribution that it starts from
    bool is_matrix;  // a hidden layer's map, as against a bias, an embedding or an output layer
  };

  /// The tensor is left uninitialised.
  const Tensor& add(std::string name, at::IntArrayRef shape, float spread, bool is_matrix = false);
  std::deque<Entry>& entries() { return entries_; }
  const std::deque<Entry>& entries() const { return entries_; }

 private:
  std::deque<Entry> entries_;
};

/// Gives the weights a model file's values, in the device's fastest type, for inference.
void load_weights(Weights& weights, const TensorFile& contents, const Path& file,
                  at::Device device);

/// A place in the tree of weight names.
struct Scope {
  Weights* weights;
  std::string path;

  Scope operator/(const std::string& name) const { return {weights, path + '.' + name}; }
  const Tensor& embedding(const std::string& name, at::IntArrayRef shape, float spread) const {
    return weights->add(path + '.' + name, shape, spread);
  }
};

class Linear {
 public:
  Linear(const Scope& scope, int inputs, int outputs, Start start = Start::kRandom);
  Tensor operator()(const Tensor& x) const;

 private:
  const Tensor& weight_;
  const Tensor& bias_;
};

/// 3 by 3, keeping the size.
class Convolution {
 public:
  Convolution(const Scope& scope, int inputs, int outputs, Start start = Start::kRandom);
  Tensor operator()(const Tensor& x) const;

 private:
  const Tensor& weight_;
  const Tensor& bias_;
};

}  // namespace fewfont
