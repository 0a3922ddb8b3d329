#include "platform/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/base/error.h"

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

bool give_name(int descriptor, const Path& name) {
  const std::string open_file = "/proc/self/fd/" + std::to_string(descriptor);
  ::unlink(name.c_str());
  return ::linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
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
  static std::atomic<int> count = 0;
  const Path folder = file.has_parent_path() ? file.parent_path() : ".";
  const Path whole =
      folder / (".fewfont-" + std::to_string(::getpid()) + '-' + std::to_string(count++));
  // The file has no name until it is whole, so a kill leaves nothing. FAT and NFS cannot do that.
  int descriptor = ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  const bool nameless = descriptor >= 0;
  if (!nameless)
    descriptor = ::open(whole.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
  if (descriptor < 0) throw Error(file, "cannot be written: " + last_system_error());
  const bool written = write_and_flush(descriptor, bytes) &&
                       (!nameless || give_name(descriptor, whole)) &&
                       ::rename(whole.c_str(), file.c_str()) == 0;
  const std::string cause = last_system_error();
  ::close(descriptor);
  if (!written) {
    ::unlink(whole.c_str());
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
