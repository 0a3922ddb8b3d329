#pragma once

#include <leptonica/allheaders.h>

#include <format>
#include <memory>

#include "core/base/error.h"

namespace fewfont {

// What the decoders share.

struct PixDeleter {
  void operator()(PIX* pix) const { pixDestroy(&pix); }
};
using Pix = std::unique_ptr<PIX, PixDeleter>;

/// A picture as its file stores it.
struct StoredImage {
  Pix pix;
  int orientation = 1;  // as Exif numbers them
  int reduction = 1;    // how many times smaller than in the file it was decoded
};

inline constexpr std::size_t kMostPagesInFile = 12;
inline constexpr const char* kDamagedPicture = "the picture is cut off or damaged";

inline void check_picture_size(double width, double height) {
  constexpr double kMostMegapixels = 120;
  if (1e-6 * width * height > kMostMegapixels)
    throw Error(std::format("larger than the limit of {} megapixels", kMostMegapixels));
}

/// Of 8 or 32 bits to the pixel, within the limit.
inline Pix new_pix(std::int64_t width, std::int64_t height, int depth) {
  check_picture_size(static_cast<double>(width), static_cast<double>(height));
  Pix pix(pixCreate(static_cast<int>(width), static_cast<int>(height), depth));
  if (!pix) throw Error(kDamagedPicture);
  return pix;
}

/// A pixel of 32 bits, from channels that are multiplied by their alpha.
inline l_uint32 unmultiplied(unsigned red, unsigned green, unsigned blue, unsigned alpha) {
  const auto own = [&](unsigned channel) {
    return std::min(255U, 255 * channel / std::max(alpha, 1U));
  };
  return own(red) << 24U | own(green) << 16U | own(blue) << 8U | alpha;
}

}  // namespace fewfont
