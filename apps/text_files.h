#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/strings/strings_file.h"

namespace fewfont {

/// The characters of an option's value.
inline std::u32string typed_text(const std::string& option, const std::string& value) try {
  return from_utf8(value);
} catch (const Error&) {
  throw Error(option + " is not UTF-8; set the terminal to UTF-8");
}

/// The options --text and --text-file.
struct Texts {
  std::vector<std::string> typed;
  std::vector<Path> places;  // files and folders

  void add_options(CLI::App& command, const std::string& purpose) {
    command.add_option("--text", typed, "Characters " + purpose)->allow_extra_args(false);
    command
        .add_option("--text-file", places,
                    "A text, a file of strings, or a folder of them, with characters " + purpose)
        ->allow_extra_args(false);
  }

  /// Folders are searched at the first call only.
  const std::vector<Path>& files() {
    if (files_.empty()) files_ = strings_files(places);
    return files_;
  }

  /// Nothing if neither was given.
  std::optional<std::u32string> read() {
    if (typed.empty() && places.empty()) return std::nullopt;
    std::u32string text = read_strings(files());
    for (const std::string& more : typed) text += typed_text("--text", more);
    return text;
  }

 private:
  std::vector<Path> files_;
};

}  // namespace fewfont
