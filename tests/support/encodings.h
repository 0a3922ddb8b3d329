#pragma once

#include <span>
#include <string>

#include "core/geometry/field.h"

// Pictures in the formats that people save them in. Fields hold lightness.
namespace fewfont {

/// `format` is one of Leptonica's. With an `opacity` the picture has an alpha channel.
std::string encoded(const Field& lightness, int format, const Field& opacity = {});

/// A TIFF of these pages, with the given depth, in tiles or in strips. With `has_alpha` the ink is
/// opaque black and the paper clear.
struct TiffLayout {
  int bits = 8;
  bool has_alpha = false;
  bool is_tiled = false;
  int orientation = 1;
};
std::string tiff_of(std::span<const Field> pages, TiffLayout layout);

/// A BMP of 32 bits to the pixel, with bit fields or else with a fourth byte that is zero.
std::string deep_bmp_of(const Field& lightness, bool has_bit_fields);

/// The JPEG with an Exif block that holds only this orientation.
std::string with_orientation(const std::string& jpeg, int orientation);

/// A PNG of these rows, from the top, each already packed. `chunks` go between header and data.
std::string raw_png(int width, int height, int depth, int colour_type, const std::string& rows,
                    const std::vector<std::pair<std::string, std::string>>& chunks = {});

}  // namespace fewfont
