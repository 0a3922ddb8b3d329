#pragma once

#include "synthesis/network/settings.h"

namespace fewfont {

/// The sizes of the networks, as a recipe gives them.
struct NetworkShape {
  /// What numbers of channels are multiples of: whole vectors of the widest instructions.
  static constexpr int kStep = 16;

  explicit NetworkShape(Settings& recipe)
      : fine(recipe.whole("fine_channels", kStep, 256, kStep)),
        middle(recipe.whole("middle_channels", kStep, 512, kStep)),
        mover((middle * 2 / 3 + kStep - 1) / kStep * kStep),
        coarse(recipe.whole("coarse_channels", kStep, 1024, kStep)),
        style(recipe.whole("style_channels", kStep, 1024, kStep)),
        encoder_blocks(recipe.whole("encoder_blocks", 0, 16)),
        mover_blocks(recipe.whole("mover_blocks", 1, 16)),
        painter_blocks(recipe.whole("painter_blocks", 1, 16)) {}

  int fine;    // channels at 32 by 32
  int middle;  // at 16 by 16
  int mover;   // at 16 by 16 in the mover
  int coarse;  // at 8 by 8
  int style;   // of the summary
  int encoder_blocks;
  int mover_blocks;
  int painter_blocks;
};

}  // namespace fewfont
