#pragma once

#include "synthesis/image_to_image_model.h"

namespace fewfont {

/// The model runs on a GPU if LibTorch has one.
std::shared_ptr<const ImageToImageModel> load_image_to_image(const TensorFile& contents,
                                                             const Path& file);

}  // namespace fewfont
