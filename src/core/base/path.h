#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <filesystem>
#include <string>

namespace fewfont {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t kMebibyte = 1U << 20U;

/// The suffix with its dot, in lower case.
inline std::string suffix_of(const Path& file) {
  std::string suffix = file.extension().string();
  std::ranges::transform(suffix, suffix.begin(), [](unsigned char c) { return std::tolower(c); });
  return suffix;
}

}  // namespace fewfont
