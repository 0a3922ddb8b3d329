#pragma once

#include "core/writing/segmenter.h"
#include "synthesis/network/blocks.h"
#include "synthesis/network/network_shape.h"

// The segmenter: a U-Net over the page, and a small encoder of printed glyphs.
namespace fewfont {

struct SegmenterShape {
  explicit SegmenterShape(Settings& recipe)
      : fine(recipe.whole("fine_channels", kStep, 256, kStep)),
        coarse(recipe.whole("coarse_channels", kStep, 256, kStep)),
        glyph(recipe.whole("glyph_channels", kStep, 256, kStep)) {}

  static constexpr int kStep = NetworkShape::kStep;
  int fine;    // channels at a quarter of the page's resolution
  int coarse;  // at an eighth and a sixteenth
  int glyph;   // in the encoder of glyphs
};

inline constexpr int kCellSide = 4;
inline constexpr int kEmbeddingWidth = std::tuple_size_v<Embedding>;

/// The channels of a pixel's output. The way to its centre is in units of `kVoteUnit` pixels.
enum PixelChannel : std::uint8_t { kToCentreX, kToCentreY, kLogSpread, kWriting, kPixelChannels };
inline constexpr float kVoteUnit = 4;
/// Those of a cell's, after its embedding.
enum CellChannel : std::uint8_t {
  kLogSize = kEmbeddingWidth,
  kPrint,
  kFirstTurn,
  kCellChannels = kEmbeddingWidth + SegmenterShape::kStep
};

template <class R>
class PageEncoder {
 public:
  using Features = R::Features;
  struct Output {
    Features pixels, cells;
  };

  PageEncoder(const R::Scope& scope, const SegmenterShape& shape)
      : stem_(scope / "stem", kCellSide * kCellSide, shape.fine),
        fine_down_(scope / "fine_down", 2, shape.fine),
        to_middle_(scope / "to_middle", 4 * shape.fine, shape.coarse),
        middle_down_(scope / "middle_down", 2, shape.coarse),
        to_coarse_(scope / "to_coarse", 4 * shape.coarse, shape.coarse),
        coarse_(scope / "coarse", 2, shape.coarse),
        from_coarse_(scope / "from_coarse", shape.coarse, 4 * shape.coarse),
        middle_up_(scope / "middle_up", 1, shape.coarse),
        from_middle_(scope / "from_middle", shape.coarse, 4 * shape.fine),
        fine_up_(scope / "fine_up", 2, shape.fine),
        cells_(scope / "cells", shape.fine, kCellChannels, Start::kOutput),
        to_pixels_(scope / "to_pixels", shape.fine + kCellSide * kCellSide, 4 * kPixelWidth),
        pixels_(scope / "pixels", kPixelWidth, 4 * kPixelChannels, Start::kOutput) {}

  Output operator()(const Features& darkness) const {
    const Features input = R::fold(darkness, kCellSide) * 2.0F;
    const Features fine = fine_down_(stem_(input));
    const Features middle = middle_down_(to_middle_(R::fold(R::normalised(fine), 2)));
    const Features coarse = coarse_(to_coarse_(R::fold(R::normalised(middle), 2)));
    const Features wide = middle_up_(middle + R::unfold(from_coarse_(R::normalised(coarse)), 2));
    const Features all =
        R::normalised(fine_up_(fine + R::unfold(from_middle_(R::normalised(wide)), 2)));
    return {R::unfold(pixels_(R::unfold(R::silu(to_pixels_(R::joined(all, input))), 2)), 2),
            cells_(all)};
  }

 private:
  static constexpr int kPixelWidth = 48;

  R::Convolution stem_;
  Stack<R, ResidualBlock> fine_down_;
  R::Linear to_middle_;
  Stack<R, ResidualBlock> middle_down_;
  R::Linear to_coarse_;
  Stack<R, ResidualBlock> coarse_;
  R::Linear from_coarse_;
  Stack<R, ResidualBlock> middle_up_;
  R::Linear from_middle_;
  Stack<R, ResidualBlock> fine_up_;
  R::Linear cells_;
  R::Linear to_pixels_;
  R::Linear pixels_;
};

/// The side of the picture from which a character gets its embedding.
inline constexpr int kPrintedSide = 32;

/// That picture: the character in the library's plainest face, 1 in its ink and 0 outside.
Field printed_picture(std::span<const Face> library, char32_t character);

template <class R>
class GlyphEncoder {
 public:
  using Features = R::Features;

  GlyphEncoder(const R::Scope& scope, const SegmenterShape& shape)
      : stem_(scope / "stem", kCellSide * kCellSide, shape.glyph),
        blocks_(scope / "blocks", 2, shape.glyph),
        to_parts_(scope / "to_parts", 4 * shape.glyph, shape.glyph),
        hidden_(scope / "hidden", 16 * shape.glyph, 4 * shape.glyph),
        output_(scope / "output", 4 * shape.glyph, kEmbeddingWidth) {}

  Features operator()(const Features& picture) const {
    const Features fine = R::normalised(blocks_(stem_(R::fold(picture, kCellSide) * 2.0F)));
    const Features parts = R::fold(R::silu(to_parts_(R::fold(fine, 2))), 4);
    return R::normalised(output_(R::silu(R::normalised(hidden_(parts))))) * 0.25F;
  }

 private:
  R::Convolution stem_;
  Stack<R, ResidualBlock> blocks_;
  R::Linear to_parts_;
  R::Linear hidden_;
  R::Linear output_;
};

}  // namespace fewfont
