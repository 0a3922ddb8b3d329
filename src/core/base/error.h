#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace fewfont {

/// A failure that the user can act on. Its message is shown as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  Error(const std::filesystem::path& file, const std::string& cause)
      : std::runtime_error(file.string() + ": " + cause) {}
};

inline constexpr const char* kWrongChecksum =
    "the file is damaged: its checksum does not match its contents";

/// An Error that an option of `fewfont generate` would avoid. Only the command line shows the
/// remedy, since the studio and the library have no such option.
class OptionError : public Error {
 public:
  OptionError(const Error& error, std::string_view option, std::string_view remedy)
      : Error(error), option_(option), remedy_(remedy) {}

  /// Both are literals.
  std::string_view option() const { return option_; }
  std::string_view remedy() const { return remedy_; }

 private:
  std::string_view option_, remedy_;
};

}  // namespace fewfont
