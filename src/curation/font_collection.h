#pragma once

#include "core/base/progress.h"
#include "core/font/face.h"
#include "platform/files.h"

namespace fewfont {

/// The given font files, and those in the given folders at any depth, in a fixed order.
std::vector<Path> find_fonts(std::span<const Path> places);

struct SourcedFace {
  Path file;
  Face face;
};

/// Reads many fonts, each a list of parts. One that is unreadable or nearly empty adds a message to
/// `skipped` and is left out.
std::vector<SourcedFace> read_faces(std::span<const std::vector<Path>> fonts,
                                    const std::function<bool(char32_t)>& wanted,
                                    std::vector<std::string>& skipped, const Progress& progress);

}  // namespace fewfont
