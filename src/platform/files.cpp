#include "platform/files.h"

#include <cerrno>
#include <fstream>
#include <mutex>

#include "core/base/error.h"
#include "platform/system.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestPipe = 256 * kMebibyte;

void check_size(const Path& file, std::uintmax_t size, std::uintmax_t limit) {
  if (size == 0) throw Error(file, "the file is empty");
  if (size > limit)
    throw Error(file, "larger than the limit of " + std::to_string(limit / kMebibyte) + " MiB");
}

std::ifstream opened(const Path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw Error(file, "cannot be read: " + std::generic_category().message(errno));
  return stream;
}

/// A pipe or a terminal has no size, and can be read only once.
std::string read_pipe(const Path& file, std::uintmax_t limit) {
  std::ifstream stream = opened(file);
  std::string bytes;
  std::string block(kMebibyte, '\0');
  while (stream && bytes.size() <= limit)
    bytes.append(block, 0, stream.read(block.data(), std::ssize(block)).gcount());
  check_size(file, bytes.size(), limit);
  return bytes;
}

}  // namespace

ByteSource open_file(const Path& file, std::uintmax_t limit) {
  std::error_code failure;
  if (fs::is_other(file, failure)) return in_memory(read_pipe(file, std::min(limit, kLargestPipe)));
  const std::uintmax_t size = fs::file_size(file, failure);
  if (failure) throw Error(file, "cannot be read: " + failure.message());
  check_size(file, size, limit);
  struct Open {
    std::ifstream stream;
    std::mutex mutex;
  };
  const auto open = std::make_shared<Open>();
  open->stream = opened(file);
  return {size, [file, open](std::uint64_t offset, std::size_t count) {
            std::string bytes(count, '\0');
            const std::scoped_lock lock(open->mutex);
            open->stream.clear();
            open->stream.seekg(static_cast<std::streamoff>(offset));
            if (!open->stream.read(bytes.data(), std::ssize(bytes)))
              throw Error(file, "cannot be read to its end");
            return bytes;
          }};
}

std::string read_file(const Path& file, std::uintmax_t limit) {
  return open_file(file, limit).all();
}

void write_file(const Path& file, std::string_view bytes) {
  if (const std::error_code failure = replace_file(link_target(file), bytes))
    refuse_writing(file, failure);
}

void make_folder(const Path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw Error(folder, "cannot be used as a folder: " + failure.message());
}

Path link_target(const Path& place) try {
  // This follows no link whose target is missing, and throws for links in a circle.
  const Path target = fs::weakly_canonical(fs::absolute(place));
  return fs::is_symlink(target) ? link_target(target.parent_path() / fs::read_symlink(target))
                                : target;
} catch (const fs::filesystem_error& failure) {
  refuse_writing(place, failure.code());
}

void refuse_writing(const Path& place, std::error_code failure) {
  throw Error(place, "cannot be written: " + failure.message());
}

}  // namespace fewfont
