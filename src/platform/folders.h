#pragma once

#include "core/base/error.h"
#include "platform/files.h"

namespace fewfont {

/// Creates the folder, and those above it, unless it exists.
inline void make_folder(const Path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw Error(folder, "cannot be used as a folder: " + failure.message());
}

}  // namespace fewfont
