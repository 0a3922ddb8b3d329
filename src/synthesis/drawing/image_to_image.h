#pragma once

#include "core/base/progress.h"
#include "synthesis/drawing/context.h"

namespace fewfont {

/// Drawing with the paper's network or a baseline. The content is the face that the network was
/// trained with or, for a character which that lacks, the first face that has it and a sample's.
/// Leaves in `characters` those that no such face has. These networks give no certainty.
std::vector<DrawnGlyph> draw_image_to_image(const DrawingContext& context,
                                            std::u32string& characters, ProgressCounter& counter);

}  // namespace fewfont
