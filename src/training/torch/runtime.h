#pragma once

#include "training/torch/layers.h"

namespace fewfont {

/// Runs the networks in LibTorch, with gradients. Fields are float32 [glyphs, side, side], a
/// style's tokens [fonts, tokens, channels], and its summary [fonts, channels].
struct TorchRuntime {
  using Features = Tensor;
  using Weight = const Tensor&;
  using Scope = fewfont::Scope;
  using Linear = fewfont::Linear;
  using Convolution = fewfont::Convolution;

  /// [groups, heads, tokens, width] each. A glyph attends to its own group's.
  struct Memory {
    Tensor keys, values;
  };

  static Tensor squashed(const Tensor& fields);
  /// The mean of each two by two pixels.
  static Tensor halved(const Tensor& fields);
  static Tensor as_fields(const Tensor& features) { return features.squeeze(-1); }
  static Tensor precise(const Tensor& features) { return features.to(at::kFloat); }

  /// Moves blocks of `block` by `block` pixels into the channels, and back.
  static Tensor fold(const Tensor& features, int block);
  static Tensor unfold(const Tensor& features, int block);
  /// The channels of both.
  static Tensor joined(const Tensor& a, const Tensor& b) { return at::cat({a, b}, -1); }
  static Tensor mean(const Tensor& tokens) { return tokens.mean(1); }

  static Tensor silu(const Tensor& features) { return at::silu(features); }
  /// Zero mean and unit variance over the channels.
  static Tensor normalised(const Tensor& features);
  /// `change` holds what each channel's scale has more than 1, and then its shift.
  static Tensor modulated(const Tensor& features, const Tensor& change);

  /// From channels that hold every head's key, and then every head's value.
  static Memory memory(const Tensor& keys_and_values);
  static Tensor attend(const Tensor& queries, const Memory& memory);
};

}  // namespace fewfont
