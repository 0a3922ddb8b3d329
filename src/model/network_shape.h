#pragma once

#include "model/settings.h"

namespace fewfont {

/// The sizes of the networks, as a recipe gives them.
struct NetworkShape {
  explicit NetworkShape(Settings& recipe)
      : fine(recipe.whole("fine_channels", 8, 256, 8)),
        middle(recipe.whole("middle_channels", 8, 512, 8)),
        coarse(recipe.whole("coarse_channels", 8, 1024, 8)),
        style(recipe.whole("style_channels", 8, 1024, 8)),
        encoder_blocks(recipe.whole("encoder_blocks", 0, 16)),
        mover_blocks(recipe.whole("mover_blocks", 1, 16)),
        painter_blocks(recipe.whole("painter_blocks", 1, 16)) {}

  int fine;    // channels at 32 by 32
  int middle;  // at 16 by 16
  int coarse;  // at 8 by 8
  int style;   // of the summary
  int encoder_blocks;
  int mover_blocks;
  int painter_blocks;
};

}  // namespace fewfont
