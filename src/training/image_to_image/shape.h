#pragma once

#include "synthesis/network/settings.h"

namespace fewfont {

/// A picture-to-picture generator and its inputs, as a recipe gives them.
struct ImageToImageShape {
  explicit ImageToImageShape(Settings& recipe);

  int content_channels() const { return filled_content ? 1 : 2; }
  /// Of the layer that has halved the picture `depth` times.
  int channels_at(int depth) const { return width << std::min(depth - 1, 3); }

  bool two_encoders;  // the paper's generator, as against a U-Net
  int size;           // pixels
  int width;          // channels of the first layer
  int style_pictures;
  bool filled_content;  // as against its edge and skeleton
  std::string content_font;
  /// Off only to time the U-Net as published, whose batch norm folds into its layers for inference.
  bool normalised = true;
  bool connected = false;      // the content encoder to the style encoder
  bool split_content = false;  // an encoder each for the edge and the skeleton
};

}  // namespace fewfont
