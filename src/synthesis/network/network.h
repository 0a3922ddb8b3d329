#pragma once

#include "core/font/frame.h"
#include "synthesis/network/blocks.h"
#include "synthesis/network/network_shape.h"

// "Move, then draw". Fields are 128 by 128, in pixels.
namespace fewfont {

/// The side of the blocks of pixels that are folded into channels.
inline constexpr int kFold = 4;
inline constexpr int kCoarseSide = kFrameSize / kFold / 4;

/// Turns the last layer of a mover or an aligner into pixels. Small, or one step of the optimiser
/// would throw every stroke a pixel off.
inline constexpr float kPixelsPerOutput = 0.35F;

template <class R>
R::Weight add_places(const typename R::Scope& scope, int channels) {
  return scope.embedding("places", {kCoarseSide, kCoarseSide, channels}, 0.3F);
}

/// The background is nearly zero after the shift, as the convolutions' padding is.
template <class R>
R::Features folded_input(const typename R::Features& squashed_fields) {
  return R::fold(squashed_fields, kFold) + 1.0F;
}

/// Sees each sample beside the content glyph of its character, so that it learns the difference.
template <class R>
class StyleEncoder {
 public:
  using Features = R::Features;

  StyleEncoder(const R::Scope& scope, const NetworkShape& shape)
      : stem_(scope / "stem", 2 * kFold * kFold, shape.fine),
        fine_(scope / "fine", 1, shape.fine),
        to_middle_(scope / "to_middle", 4 * shape.fine, shape.middle),
        middle_(scope / "middle", 2, shape.middle),
        to_coarse_(scope / "to_coarse", 4 * shape.middle, shape.coarse),
        places_(add_places<R>(scope, shape.coarse)),
        coarse_(scope / "coarse", shape.encoder_blocks, shape.coarse),
        before_mean_(scope / "before_mean", shape.coarse, 2 * shape.coarse),
        after_mean_(scope / "after_mean", 2 * shape.coarse, shape.style) {}

  /// 8 by 8 for each sample, and they depend on it alone.
  Features tokens(const Features& samples, const Features& contents) const {
    const Features pairs =
        R::joined(folded_input<R>(R::squashed(samples)), folded_input<R>(R::squashed(contents)));
    const Features middle = middle_(to_middle_(R::fold(fine_(stem_(pairs)), 2)));
    return R::normalised(coarse_(places_ + to_coarse_(R::fold(middle, 2))));
  }

  /// From all the tokens of a font's samples.
  StyleCode<R> code(const Features& tokens) const {
    return {tokens, R::normalised(after_mean_(R::mean(R::silu(before_mean_(tokens))))) * 0.5F};
  }

 private:
  R::Convolution stem_;
  Stack<R, ResidualBlock> fine_;
  R::Linear to_middle_;
  Stack<R, ResidualBlock> middle_;
  R::Linear to_coarse_;
  R::Weight places_;
  Stack<R, TransformerBlock> coarse_;
  R::Linear before_mean_;
  R::Linear after_mean_;
};

/// Predicts the smooth warp that puts a content glyph's strokes where the style has them.
template <class R>
class Mover {
 public:
  using Features = R::Features;

  Mover(const R::Scope& scope, const NetworkShape& shape)
      : stem_(scope / "stem", kFold * kFold, shape.mover),
        middle_(scope / "middle", shape.mover, shape.style),
        to_coarse_(scope / "to_coarse", 4 * shape.mover, shape.coarse),
        places_(add_places<R>(scope, shape.coarse)),
        coarse_(scope / "coarse", shape.mover_blocks, shape.coarse, shape.style),
        output_(scope / "output", shape.coarse, 4 * 2, Start::kOutput) {}

  Features operator()(const Features& contents, const StyleCode<R>& style) const {
    const Features middle =
        middle_(stem_(folded_input<R>(R::squashed(R::halved(contents)))), &style);
    const Features coarse = coarse_(places_ + to_coarse_(R::fold(middle, 2)), &style);
    return R::precise(R::unfold(output_(R::normalised(coarse)), 2)) * kPixelsPerOutput;
  }

 private:
  R::Convolution stem_;
  ResidualBlock<R> middle_;
  R::Linear to_coarse_;
  R::Weight places_;
  Stack<R, TransformerBlock> coarse_;
  R::Linear output_;
};

/// Gives a moved glyph the style's stroke shapes, ends and corners.
template <class R>
class Painter {
 public:
  using Features = R::Features;

  Painter(const R::Scope& scope, const NetworkShape& shape)
      : freedom_(scope.embedding("freedom", {shape.style}, 0.5F)),
        stem_(scope / "stem", kFold * kFold, shape.fine),
        fine_in_(scope / "fine_in", shape.fine, shape.style),
        to_middle_(scope / "to_middle", 4 * shape.fine, shape.middle),
        middle_in_(scope / "middle_in", shape.middle, shape.style),
        to_coarse_(scope / "to_coarse", 4 * shape.middle, shape.coarse),
        places_(add_places<R>(scope, shape.coarse)),
        coarse_(scope / "coarse", shape.painter_blocks, shape.coarse, shape.style),
        from_coarse_(scope / "from_coarse", shape.coarse, 4 * shape.middle),
        to_samples_(scope / "to_samples", shape.middle, shape.coarse, 2),
        middle_out_(scope / "middle_out", shape.middle, shape.style),
        from_middle_(scope / "from_middle", shape.middle, 4 * shape.fine),
        fine_out_(scope / "fine_out", shape.fine, shape.style),
        modulate_(scope / "modulate", shape.style, shape.fine),
        output_(scope / "output", shape.fine, kFold * kFold, Start::kOutput) {}

  /// The style as the painter takes it. `freedom`, a number for each font, says how far the strokes
  /// may be from their true places: 0 for not at all, and 1 for as far as the mover leaves them.
  StyleCode<R> condition(const StyleCode<R>& style, const auto& freedom) const {
    return {style.tokens, style.summary + freedom_ * freedom};
  }

  /// Returns squashed fields.
  Features operator()(const Features& moved, const StyleCode<R>& condition) const {
    constexpr float kOutputGain = 0.1F;
    const Features start = R::squashed(moved);
    const Features fine = fine_in_(stem_(folded_input<R>(start)), &condition);
    Features middle = middle_in_(to_middle_(R::fold(fine, 2)), &condition);
    const Features coarse = coarse_(places_ + to_coarse_(R::fold(middle, 2)), &condition);
    middle = middle + R::unfold(from_coarse_(R::normalised(coarse)), 2);
    middle = middle_out_(middle + to_samples_(R::normalised(middle), condition), &condition);
    Features last = fine_out_(fine + R::unfold(from_middle_(middle), 2), &condition);
    last = output_(R::silu(modulate_(std::move(last), &condition)));
    return start + R::as_fields(R::precise(R::unfold(last, kFold))) * kOutputGain;
  }

 private:
  R::Weight freedom_;
  R::Convolution stem_;
  ResidualBlock<R> fine_in_;
  R::Linear to_middle_;
  ResidualBlock<R> middle_in_;
  R::Linear to_coarse_;
  R::Weight places_;
  Stack<R, TransformerBlock> coarse_;
  R::Linear from_coarse_;
  Attention<R> to_samples_;
  ResidualBlock<R> middle_out_;
  R::Linear from_middle_;
  ResidualBlock<R> fine_out_;
  Modulation<R> modulate_;
  R::Convolution output_;
};

/// The three parts that ship.
template <class R>
struct Network {
  Network(auto& weights, const NetworkShape& shape)
      : encoder({&weights, "encoder"}, shape),
        mover({&weights, "mover"}, shape),
        painter({&weights, "painter"}, shape) {}

  StyleEncoder<R> encoder;
  Mover<R> mover;
  Painter<R> painter;
};

}  // namespace fewfont
