#include "base/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/error.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() {
  return std::generic_category().message(errno);
}

bool write_and_flush(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return ::fsync(descriptor) == 0;
}

}  // namespace

std::string read_file(const Path& file, std::uintmax_t limit) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(file, failure);
  if (failure) throw Error(file, "cannot be read: " + failure.message());
  if (size == 0) throw Error(file, "the file is empty");
  if (size > limit) {
    throw Error(file, "larger than the limit of " + std::to_string(limit / kMebibyte) + " MiB");
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw Error(file, "cannot be read: " + last_system_error());
  }
  return bytes;
}

void write_file(const Path& file, std::string_view bytes) {
  const Path partial = file.parent_path() / (".fewfont-" + std::to_string(::getpid()) + ".partial");
  const int descriptor = ::open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0666);
  if (descriptor < 0) throw Error(file, "cannot be written: " + last_system_error());
  const bool written =
      write_and_flush(descriptor, bytes) && ::rename(partial.c_str(), file.c_str()) == 0;
  const std::string cause = last_system_error();
  ::close(descriptor);
  if (!written) {
    ::unlink(partial.c_str());
    throw Error(file, "cannot be written: " + cause);
  }
}

void check_output(const Path& output, std::span<const Path> inputs) {
  const Path folder = output.has_parent_path() ? output.parent_path() : ".";
  if (!fs::is_directory(folder)) throw Error(output, "its folder does not exist");
  if (::access(folder.c_str(), W_OK) != 0) {
    throw Error(output, "cannot be written: " + last_system_error());
  }
  if (!fs::exists(output)) return;
  if (!fs::is_regular_file(output)) throw Error(output, "is a folder or a device, not a file");
  for (const Path& input : inputs) {
    std::error_code missing_input;
    if (fs::equivalent(input, output, missing_input)) {
      throw Error(output, "is also an input; choose another name for the output");
    }
  }
}

std::string suffix_of(const Path& file) {
  std::string suffix = file.extension().string();
  std::ranges::transform(suffix, suffix.begin(), [](unsigned char c) { return std::tolower(c); });
  return suffix;
}

}  // namespace fewfont
