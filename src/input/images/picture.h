#pragma once

#include "platform/files.h"
#include "platform/images.h"

namespace fewfont {

/// A decoded picture, upright. What was on transparency is on paper.
struct Picture {
  Field lightness;       // from 0 to 1
  float pixel_size = 1;  // in pixels of the file, which is scaled down if it is large
};

inline constexpr std::uintmax_t kLargestPictureFile = 256 * kMebibyte;

/// Whether the suffix is that of a picture, a PDF or an SVG.
bool is_picture_name(const Path& file);

/// As `decode_images`; `name` is for messages.
std::vector<Picture> decode_pictures(const Path& name, std::string_view bytes, int longest_side);

/// Dark ink on light paper. Where all that is opaque is light, that is the ink.
Picture on_paper(DecodedImage image);

}  // namespace fewfont
