#pragma once

#include <string>

#include "core/geometry/field.h"

// Pictures in the formats that people save them in. Fields hold lightness.
namespace fewfont {

/// `format` is one of Leptonica's. With an `opacity` the picture has an alpha channel.
std::string encoded(const Field& lightness, int format, const Field& opacity = {});

/// The JPEG with an Exif block that holds only this orientation.
std::string with_orientation(const std::string& jpeg, int orientation);

/// A PNG of these rows, from the top, each already packed. `chunks` go between header and data.
std::string raw_png(int width, int height, int depth, int colour_type, const std::string& rows,
                    const std::vector<std::pair<std::string, std::string>>& chunks = {});

}  // namespace fewfont
