#pragma once

#include "synthesis/int8/layers.h"

namespace fewfont {

Activations operator+(const Activations& a, Activations b);
Activations operator+(Activations a, float shift);
Activations operator*(Activations a, float scale);

/// Runs trained networks on one glyph at a time, which then stays in the cache. `TorchRuntime` says
/// what each function does, and is the reference that this is tested against. A field has one
/// channel.
struct Int8Runtime {
  using Features = Activations;
  using Weight = Activations;
  using Scope = Int8Scope;
  using Linear = Int8Linear;
  using Convolution = Int8Convolution;

  struct Head {
    Matrix keys, values;
  };
  using Memory = std::vector<Head>;

  static Features squashed(Features field);
  static Features halved(const Features& field);
  static Features as_fields(Features features) { return features; }
  static Features precise(Features features) { return features; }

  static Features fold(const Features& features, int block);
  static Features unfold(const Features& features, int block);
  static Features joined(const Features& a, const Features& b);
  static Features mean(const Features& tokens);

  static Features silu(Features features);
  static Features normalised(Features features);
  static Features modulated(Features features, const Features& change);

  static Memory memory(const Features& keys_and_values);
  static Features attend(const Features& queries, const Memory& memory);
};

}  // namespace fewfont
