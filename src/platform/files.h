#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace fewfont {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t kMebibyte = 1U << 20U;

/// The file's bytes. Refuses one that is missing, empty or larger than `limit`.
std::string read_file(const Path& file, std::uintmax_t limit);

/// Replaces `file` in one step, so that a failure leaves what was there.
void write_file(const Path& file, std::string_view bytes);

/// Refuses, before any work is done, an output that cannot be written or is one of `inputs`.
void check_output(const Path& output, std::span<const Path> inputs);

/// The suffix with its dot, in lower case.
std::string suffix_of(const Path& file);

}  // namespace fewfont
