#pragma once

#include "core/font/face.h"
#include "platform/files.h"

namespace fewfont {

/// The bytes of a dataset or a content library: both are a list of faces.
std::string pack(std::span<const Face> faces);

std::vector<Face> unpack(std::string_view bytes);
std::vector<Face> read_pack(const Path& file);

/// Throws an Error if the library has no face of that name.
const Face& face_named(std::span<const Face> library, std::string_view name);

}  // namespace fewfont
