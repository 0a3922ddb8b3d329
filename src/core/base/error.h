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

}  // namespace fewfont
