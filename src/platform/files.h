#pragma once

#include <string>
#include <string_view>

#include "core/base/byte_source.h"
#include "core/base/path.h"

namespace fewfont {

// Each of these throws an Error that names the file and the cause.

/// Refuses a file that is missing, empty or larger than `limit`. It stays open while the source
/// lives, so replacing it meanwhile does no harm. A pipe is read at once, up to 256 MiB.
ByteSource open_file(const Path& file, std::uintmax_t limit);
/// All its bytes.
std::string read_file(const Path& file, std::uintmax_t limit);

/// Replaces `file` in one step, so that a failure leaves what was there. Its permissions stay, and
/// a symbolic link is written through.
void write_file(const Path& file, std::string_view bytes);

/// Creates the folder, and those above it, unless it exists.
void make_folder(const Path& folder);

/// The absolute path that writing reaches, past every symbolic link, whether it exists or not.
Path link_target(const Path& place);

[[noreturn]] void refuse_writing(const Path& place, std::error_code failure);

}  // namespace fewfont
