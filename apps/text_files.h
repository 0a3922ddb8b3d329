#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <variant>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/strings/strings_file.h"
#include "platform/files.h"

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

/// The options --says and --says-file, in the order given.
class PageTexts {
 public:
  void add_options(CLI::App& command) {
    command
        .add_option_function<std::string>(
            "--says", [this](const std::string& text) { given_.emplace_back(text); },
            "What a page of writing says, in reading order; once for each page")
        ->trigger_on_parse();
    command
        .add_option_function<Path>(
            "--says-file", [this](const Path& file) { given_.emplace_back(file); },
            "The same, from a text file")
        ->trigger_on_parse();
  }

  std::vector<Path> files() const {
    std::vector<Path> all;
    for (const auto& text : given_) {
      if (const Path* file = std::get_if<Path>(&text)) all.push_back(*file);
    }
    return all;
  }

  std::vector<std::u32string> read() const {
    std::vector<std::u32string> texts;
    for (const auto& text : given_) {
      const Path* file = std::get_if<Path>(&text);
      texts.push_back(file != nullptr ? text_in(*file)
                                      : typed_text("--says", std::get<std::string>(text)));
    }
    return texts;
  }

 private:
  static std::u32string text_in(const Path& file) {
    const std::string bytes = read_file(file, kMebibyte);
    try {
      return from_text_file(bytes);
    } catch (const Error& error) {
      throw Error(file, error.what());
    }
  }

  std::vector<std::variant<std::string, Path>> given_;
};

}  // namespace fewfont
