#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/base/byte_source.h"
#include "core/base/path.h"

namespace fewfont {

// Each of these throws an Error that names the file and the cause.

/// Refuses a file that is missing, empty or larger than `limit`. It stays open while the source
/// lives, so replacing it meanwhile does no harm.
ByteSource open_file(const Path& file, std::uintmax_t limit);
/// All its bytes.
std::string read_file(const Path& file, std::uintmax_t limit);

/// Replaces `file` in one step, so that a failure leaves what was there.
void write_file(const Path& file, std::string_view bytes);

/// The bytes of each file, by its path within a folder.
using Folder = std::map<std::string, std::string>;
/// Replaces the whole folder likewise.
void write_folder(const Path& folder, const Folder& files);

/// Creates the folder, and those above it, unless it exists.
void make_folder(const Path& folder);

/// Refuses, before any work is done, an output that cannot be written or is one of `inputs`.
void check_output(const Path& output, std::span<const Path> inputs);

}  // namespace fewfont
