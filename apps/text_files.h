#pragma once

#include "base/error.h"
#include "base/files.h"
#include "text/unicode.h"

namespace fewfont {

/// The characters of the files, one after another.
inline std::u32string read_text_files(std::span<const Path> files) {
  std::u32string text;
  for (const Path& file : files) {
    const std::string bytes = read_file(file, 64 * kMebibyte);
    try {
      text += from_text_file(bytes);
    } catch (const Error& error) {
      throw Error(file, error.what());
    }
  }
  return text;
}

}  // namespace fewfont
