#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "platform/files.h"

namespace fewfont {

/// The characters of the files, one after another.
inline std::u32string read_text_files(std::span<const Path> files) {
  std::u32string text;
  for (const Path& file : files) {
    const std::string bytes = read_file(file, 64 * kMebibyte);
    try {
      text += from_text_file(bytes);
    } catch (const Error& error) {
      throw Error(file, std::string(error.what()) + "; save it as UTF-8");
    }
  }
  return text;
}

/// The characters of an option's value.
inline std::u32string typed_text(const std::string& option, const std::string& value) try {
  return from_utf8(value);
} catch (const Error&) {
  throw Error(option + " is not UTF-8; set the terminal to UTF-8");
}

/// The options --text and --text-file.
struct Texts {
  std::vector<std::string> typed;
  std::vector<Path> files;

  void add_options(CLI::App& command, const std::string& purpose) {
    command.add_option("--text", typed, "Characters " + purpose)->allow_extra_args(false);
    command.add_option("--text-file", files, "A text file of characters " + purpose)
        ->allow_extra_args(false);
  }

  /// Nothing if neither was given.
  std::optional<std::u32string> read() const {
    if (typed.empty() && files.empty()) return std::nullopt;
    std::u32string text = read_text_files(files);
    for (const std::string& more : typed) text += typed_text("--text", more);
    return text;
  }
};

}  // namespace fewfont
