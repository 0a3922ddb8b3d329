#pragma once

#include "base/files.h"
#include "geometry/field.h"

namespace fewfont {

/// A decoded picture, upright. Values run from 0 to 1.
struct Picture {
  Field lightness;
  Field opacity;
  float pixel_size = 1;  // in pixels of the file, which is scaled down if it is large
};

/// Whether the suffix is that of a picture which `read_picture` reads.
bool is_picture_name(const Path& file);

/// Reads PNG, JPEG, WebP, TIFF or BMP, whatever the file is called.
Picture read_picture(const Path& file, int longest_side);

}  // namespace fewfont
