#pragma once

#include <string>

#include "core/base/byte_source.h"

namespace fewfont {

// A file that people annotate or edit in place ends with a checksum, by which a later run tells
// that replacing it loses no one's work.

/// The CRC-32 that PNG and ZIP use.
std::uint32_t crc_of(std::string_view bytes);

/// A PDF, PNG, SVG, HTML page or ZIP archive, with a comment that holds the checksum of its bytes.
std::string with_checksum(std::string bytes);

/// Whether the file is just as `with_checksum` gave it.
bool is_as_written(const ByteSource& file);

}  // namespace fewfont
