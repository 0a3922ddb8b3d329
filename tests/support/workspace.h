#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "platform/files.h"

namespace fewfont {

/// A path within the checkout.
Path in_project(const Path& relative);

struct Outcome {
  int status = 0;
  std::string output;  // standard output and standard error
};

/// A folder for one test, removed afterwards, in which programs can be run.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  Path operator/(const Path& name) const { return folder_ / name; }
  /// Creates the folders on the way.
  Path write(const Path& name, std::string_view bytes) const;
  std::string read(const Path& name) const;

  /// Each word reaches the program as it is.
  Outcome run(const std::vector<std::string>& words) const;
  Outcome fewfont(std::vector<std::string> arguments) const;

 private:
  Path folder_;
};

Path fewfont_program();

/// Whether an outside checker is on PATH. Where FEWFONT_REQUIRE_CHECKERS is set, as it is in CI,
/// lacking it fails the test.
bool has_checker(const std::string& program);
/// The same for a file from one of the system's packages.
bool has_packaged_file(const Path& file);

MATCHER(Succeeds, "") {
  *result_listener << "status " << arg.status << ": " << arg.output;
  return arg.status == 0;
}

MATCHER_P(FailsSaying, words, "") {
  *result_listener << "status " << arg.status << ": " << arg.output;
  return arg.status > 0 && arg.status < 126 && arg.output.contains(words);
}

}  // namespace fewfont
