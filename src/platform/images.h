#pragma once

#include <optional>
#include <string_view>

#include "core/geometry/field.h"

namespace fewfont {

// Decoding pictures. Bad input throws an Error that gives the cause, but not the file.

/// Upright. The values run from 0 to 1.
struct DecodedImage {
  Field lightness;
  std::optional<Field> opacity;  // if it has an alpha channel
  float pixel_size = 1;          // in pixels of the file, which is scaled down if it is large
};

/// The picture in a PNG, JPEG, WebP, BMP, HEIC or AVIF file, or the pages of a PDF or TIFF. The
/// bytes say which it is.
std::vector<DecodedImage> decode_images(std::string_view bytes, int longest_side);

}  // namespace fewfont
