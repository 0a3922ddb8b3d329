#pragma once

#include <memory>

#include "synthesis/library/fitted_face.h"
#include "synthesis/network/safetensors.h"

namespace fewfont {

/// A trained picture-to-picture network: the paper's, or a baseline. Safe to share among threads.
class ImageToImageModel {
 public:
  /// It runs on a GPU if LibTorch has one. `file` names the contents in messages.
  ImageToImageModel(const TensorFile& contents, const Path& file);

  /// The name of the library face that it was trained to take its content from.
  const std::string& content_font() const;

  /// Each character in the style of the samples that `content` was fitted to. The values run from
  /// -1/2 on paper to 1/2 in ink.
  std::vector<FramedContent> draw(const FittedFace& content, std::span<const Glyph> samples,
                                  std::u32string_view characters) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace fewfont
