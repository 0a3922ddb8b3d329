#pragma once

#include "synthesis/drawing/glyph_generator.h"

namespace fewfont {

/// `draw` for the paper's network and its baselines. The content is the face that the network was
/// trained with or, for a character which that lacks, the first face that has it and a sample's.
/// Leaves in `characters` those that no such face has.
Drawn draw_image_to_image(const ImageToImageModel& image_to_image, std::span<const Face> library,
                          std::span<const Glyph> samples, std::u32string& characters,
                          ProgressCounter& counter);

}  // namespace fewfont
