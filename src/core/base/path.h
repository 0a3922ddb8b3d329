#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/base/strings.h"

namespace fewfont {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t kMebibyte = 1U << 20U;

/// The suffix with its dot, in lower case.
inline std::string suffix_of(const Path& file) {
  return lower_case(file.extension().string());
}

}  // namespace fewfont
