#pragma once

#include "model/layers.h"
#include "model/network_shape.h"

// "Move, then draw". Fields are float32 [glyphs, 128, 128], in pixels.
namespace fewfont {

/// A field squashed into (-1, 1), which spends the networks' precision near the edge. It is a
/// quarter of the distance there.
Tensor squashed(const Tensor& fields);
inline constexpr float kSquashScale = 4;

/// The mean of each two by two pixels.
Tensor halved(const Tensor& fields);

/// Turns the last layer of a mover or an aligner into a warp.
Tensor to_warp(const Tensor& output);

/// Sees each sample beside the content glyph of its character, so that it learns the difference.
class StyleEncoder {
 public:
  StyleEncoder(const Scope& scope, const NetworkShape& shape);

  /// [samples, 64, width]. Each sample's tokens depend on it alone.
  Tensor tokens(const Tensor& samples, const Tensor& contents) const;
  /// From [fonts, samples * 64, width].
  StyleCode code(const Tensor& tokens) const;

 private:
  Convolution stem_;
  Stack<ResidualBlock> fine_;
  Linear to_middle_;
  Stack<ResidualBlock> middle_;
  Linear to_coarse_;
  const Tensor& places_;
  Stack<TransformerBlock> coarse_;
  Linear before_mean_;
  Linear after_mean_;
};

/// Predicts the smooth warp that puts a content glyph's strokes where the style has them.
class Mover {
 public:
  Mover(const Scope& scope, const NetworkShape& shape);
  Tensor operator()(const Tensor& contents, const StyleCode& style) const;

 private:
  Convolution stem_;
  ResidualBlock middle_;
  Linear to_coarse_;
  const Tensor& places_;
  Stack<TransformerBlock> coarse_;
  Linear output_;
};

/// Gives a moved glyph the style's stroke shapes, ends and corners.
class Painter {
 public:
  Painter(const Scope& scope, const NetworkShape& shape);

  /// Returns squashed fields. `freedom`, [fonts, 1], says how far the strokes may be from their
  /// true places: 0 for not at all, and 1 for as far as the mover leaves them.
  Tensor operator()(const Tensor& moved, StyleCode style, const Tensor& freedom) const;

 private:
  const Tensor& freedom_;
  Convolution stem_;
  ResidualBlock fine_in_;
  Linear to_middle_;
  ResidualBlock middle_in_;
  Linear to_coarse_;
  const Tensor& places_;
  Stack<TransformerBlock> coarse_;
  Linear from_coarse_;
  Attention to_samples_;
  ResidualBlock middle_out_;
  Linear from_middle_;
  ResidualBlock fine_out_;
  Modulation modulate_;
  Convolution output_;
};

/// The three parts that ship. It borrows `weights`.
struct Network {
  Network(Weights& weights, const NetworkShape& shape)
      : encoder({&weights, "encoder"}, shape),
        mover({&weights, "mover"}, shape),
        painter({&weights, "painter"}, shape) {}

  StyleEncoder encoder;
  Mover mover;
  Painter painter;
};

}  // namespace fewfont
