#pragma once

#include <memory>
#include <span>

#include "core/geometry/field.h"
#include "platform/files.h"

namespace fewfont {

/// Square pictures of one size, with -1 for background and 1 for ink.
using Pictures = std::span<const Field>;

struct ImageMetrics {
  float ssim, mse, psnr;  // with ink from 0 to 1; the peak ratio stops at 50 dB
};

/// The paper's measures for each pair. Runs on a GPU if LibTorch has one, as a GlyphClassifier
/// does.
std::vector<ImageMetrics> image_metrics(Pictures made, Pictures truths);

/// A trained legibility classifier. Safe to share among threads.
class GlyphClassifier {
 public:
  static constexpr int kSize = 64;

  explicit GlyphClassifier(const Path& file);

  /// Which of the letters and digits in `alphabet` each picture shows.
  std::u32string read_latin(Pictures pictures, std::u32string_view alphabet) const;
  std::u32string read_hangul(Pictures pictures) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace fewfont
