#pragma once

#include <functional>
#include <memory>

#include "synthesis/library/fitted_face.h"
#include "synthesis/network/safetensors.h"

namespace fewfont {

/// A trained network that turns pictures into pictures: the paper's, or a baseline. They run in
/// LibTorch, so src/training has the implementation. Safe to share among threads.
class ImageToImageModel {
 public:
  virtual ~ImageToImageModel() = default;

  /// The name of the library face that it was trained to take its content from.
  virtual const std::string& content_font() const = 0;

  /// Each character in the style of the samples that `content` was fitted to. The values run from
  /// -1/2 on the background to 1/2 in ink.
  virtual std::vector<FramedContent> draw(const FittedFace& content, std::span<const Glyph> samples,
                                          std::u32string_view characters) const = 0;
};

/// `file` names the contents in messages.
using ImageToImageLoader = std::shared_ptr<const ImageToImageModel> (*)(const TensorFile& contents,
                                                                        const Path& file);

}  // namespace fewfont
