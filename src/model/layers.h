#pragma once

#include <deque>

#include "model/tensors.h"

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
};

/// What the samples say, for each font of a batch.
struct StyleCode {
  Tensor tokens;   // [fonts, samples * 64, width]
  Tensor summary;  // [fonts, width]
};

enum class Start : std::uint8_t { kRandom, kZero, kOutput };

/// Moves blocks of `block` by `block` pixels into the channels, and back.
Tensor fold(const Tensor& picture, int block);
Tensor unfold(const Tensor& picture, int block);

/// Zero mean and unit variance over the channels.
Tensor normalised(const Tensor& picture);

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

/// Scales and shifts each channel by the font's style. With no `style_width` it does nothing.
class Modulation {
 public:
  Modulation(const Scope& scope, int style_width, int channels);
  Tensor operator()(const Tensor& x, const StyleCode& style) const;

 private:
  std::optional<Linear> project_;
};

class ResidualBlock {
 public:
  ResidualBlock(const Scope& scope, int channels, int style_width = 0);
  Tensor operator()(const Tensor& x, const StyleCode& style = {}) const;

 private:
  Convolution first_;
  Modulation modulate_;
  Convolution second_;
};

class Attention {
 public:
  Attention(const Scope& scope, int channels, int source_channels, int heads);
  /// What `x` takes from `source`, [groups, tokens, channels]: each glyph reads its own group's.
  Tensor operator()(const Tensor& x, const Tensor& source) const;

 private:
  int heads_;
  Linear query_;
  Linear key_and_value_;
  Linear output_;
};

/// Attends within the glyph, then, given a `style_width`, to the samples.
class TransformerBlock {
 public:
  TransformerBlock(const Scope& scope, int channels, int style_width = 0);
  Tensor operator()(Tensor x, const StyleCode& style = {}) const;

 private:
  Attention within_;
  std::optional<Attention> to_samples_;
  Modulation modulate_;
  Linear widen_;
  Linear narrow_;
};

/// Blocks of one kind, applied in turn.
template <class Block>
class Stack {
 public:
  Stack(const Scope& scope, int count, int channels, int style_width = 0) {
    for (int i = 0; i < count; ++i)
      blocks_.emplace_back(scope / std::to_string(i), channels, style_width);
  }
  Tensor operator()(Tensor x, const StyleCode& style = {}) const {
    for (const Block& block : blocks_) x = block(x, style);
    return x;
  }

 private:
  std::vector<Block> blocks_;
};

}  // namespace fewfont
