#pragma once

#include "inference/quick_layers.h"

namespace fewfont {

Activations operator+(const Activations& a, Activations b);
Activations operator+(Activations a, float shift);
Activations operator*(Activations a, float scale);

/// Runs trained networks on one glyph at a time, which then stays in the cache. `Torch` says what
/// each function does, and is the reference that this is tested against. A field has one channel.
struct Quick {
  using Picture = Activations;
  using Weight = Activations;
  using Scope = QuickScope;
  using Linear = QuickLinear;
  using Convolution = QuickConvolution;

  struct Head {
    Matrix keys, values;
  };
  using Memory = std::vector<Head>;

  static Picture squashed(Picture field);
  static Picture halved(const Picture& field);
  static Picture as_fields(Picture picture) { return picture; }
  static Picture precise(Picture picture) { return picture; }

  static Picture fold(const Picture& picture, int block);
  static Picture unfold(const Picture& picture, int block);
  static Picture joined(const Picture& a, const Picture& b);
  static Picture mean(const Picture& tokens);

  static Picture silu(Picture picture);
  static Picture normalised(Picture picture);
  static Picture modulated(Picture picture, const Picture& change);

  static Memory memory(const Picture& keys_and_values);
  static Picture attend(const Picture& queries, const Memory& memory);
};

}  // namespace fewfont
