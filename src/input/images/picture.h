#pragma once

#include "core/geometry/field.h"
#include "platform/files.h"

namespace fewfont {

/// A decoded picture, upright. What was on transparency is on paper.
struct Picture {
  Field lightness;       // from 0 to 1
  float pixel_size = 1;  // in pixels of the file, which is scaled down if it is large
};

inline constexpr std::uintmax_t kLargestPictureFile = 256 * kMebibyte;

/// Whether the suffix is that of a picture, a PDF or an SVG.
bool is_picture_name(const Path& file);

/// The picture in a PNG, JPEG, WebP, TIFF, BMP, HEIC or AVIF file, or the pages of a PDF. The bytes
/// say which it is; `name` is for messages.
std::vector<Picture> decode_pictures(const Path& name, std::string_view bytes, int longest_side);

/// Dark ink on light paper. The ink is whatever is opaque, unless that holds both dark and light.
Field on_paper(Field lightness, const Field& opacity);

}  // namespace fewfont
