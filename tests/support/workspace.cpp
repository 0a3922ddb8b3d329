#include "support/workspace.h"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <regex>

namespace fewfont {
namespace {

std::string for_shell(const std::string& word) {
  return '\'' + std::regex_replace(word, std::regex("'"), R"('\'')") + '\'';
}

bool noting_absence(bool found, const std::string& name) {
  EXPECT_TRUE(found || std::getenv("FEWFONT_REQUIRE_CHECKERS") == nullptr)
      << name << " is not installed";
  return found;
}

}  // namespace

Path in_project(const Path& relative) {
  return FEWFONT_ROOT / relative;
}

Path fewfont_program() {
  return FEWFONT_PROGRAM;
}

Workspace::Workspace() {
  std::string pattern = std::filesystem::temp_directory_path() / "fewfont-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = pattern;
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Path Workspace::write(const Path& name, std::string_view bytes) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  write_file(folder_ / name, bytes);
  return folder_ / name;
}

std::string Workspace::read(const Path& name) const {
  return read_file(folder_ / name, 256 * kMebibyte);
}

Outcome Workspace::run(const std::vector<std::string>& words) const {
  std::string command = "cd " + for_shell(folder_) + " &&";
  for (const std::string& word : words) command += ' ' + for_shell(word);
  // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted.
  std::FILE* pipe = ::popen((command + " 2>&1").c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("no shell");
  Outcome outcome;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
    outcome.output.push_back(static_cast<char>(c));
  }
  const int status = ::pclose(pipe);
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return outcome;
}

Outcome Workspace::fewfont(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), fewfont_program());
  return run(arguments);
}

bool has_checker(const std::string& program) {
  return noting_absence(Workspace().run({"sh", "-c", "command -v \"$0\"", program}).status == 0,
                        program);
}

bool has_packaged_file(const Path& file) {
  return noting_absence(std::filesystem::exists(file), file);
}

}  // namespace fewfont
