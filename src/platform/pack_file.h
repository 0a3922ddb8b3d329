#pragma once

#include "core/font/pack.h"
#include "platform/files.h"

namespace fewfont {

inline ByteSource open_pack(const Path& file) {
  return open_file(file, 4096 * kMebibyte);
}

/// The file stays open while any of the faces lives.
inline std::vector<Face> read_pack(const Path& file) {
  return unpack(file, open_pack(file));
}

}  // namespace fewfont
