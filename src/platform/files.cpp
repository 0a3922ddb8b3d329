#include "platform/files.h"

#include <cerrno>
#include <fstream>
#include <mutex>

#include "core/base/error.h"
#include "platform/system.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

Path folder_of(const Path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

[[noreturn]] void refuse_writing(const Path& file, std::error_code failure) {
  throw Error(file, "cannot be written: " + failure.message());
}

void fill(const Path& folder, const Folder& files) {
  for (const auto& [name, bytes] : files) {
    fs::create_directories((folder / name).parent_path());
    if (!(std::ofstream(folder / name, std::ios::binary) << bytes).flush())
      throw std::system_error(errno, std::generic_category());
  }
}

/// Leaves any earlier folder under the name `partial`.
void put_in_place(const Path& partial, const Path& folder) {
  if (!fs::exists(folder)) return fs::rename(partial, folder);
  if (exchange_names(partial, folder)) return;
  const Path earlier = partial.string() + "-earlier";
  fs::remove_all(earlier);
  fs::rename(folder, earlier);
  std::error_code failure;
  fs::rename(partial, folder, failure);
  fs::rename(earlier, failure ? folder : partial);
  if (failure) throw std::system_error(failure);
}

}  // namespace

ByteSource open_file(const Path& file, std::uintmax_t limit) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(file, failure);
  if (failure) throw Error(file, "cannot be read: " + failure.message());
  if (size == 0) throw Error(file, "the file is empty");
  if (size > limit) {
    throw Error(file, "larger than the limit of " + std::to_string(limit / kMebibyte) + " MiB");
  }
  struct Open {
    std::ifstream stream;
    std::mutex mutex;
  };
  const auto open = std::make_shared<Open>();
  open->stream.open(file, std::ios::binary);
  if (!open->stream) throw Error(file, "cannot be read: " + std::generic_category().message(errno));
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
  if (const std::error_code failure = replace_file(folder_of(file), file, bytes))
    refuse_writing(file, failure);
}

void write_folder(const Path& folder, const Folder& files) {
  // What a killed run left here goes with the next one.
  const Path partial = folder.parent_path() / ('.' + folder.filename().string() + ".partial");
  without_interruption([&] {
    std::error_code ignored;
    try {
      fs::remove_all(partial);
      fill(partial, files);
      put_in_place(partial, folder);
    } catch (const std::system_error& failure) {
      fs::remove_all(partial, ignored);
      refuse_writing(folder, failure.code());
    }
    fs::remove_all(partial, ignored);
  });
}

void make_folder(const Path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw Error(folder, "cannot be used as a folder: " + failure.message());
}

void check_output(const Path& output, std::span<const Path> inputs) {
  if (!fs::is_directory(folder_of(output))) throw Error(output, "its folder does not exist");
  if (const std::error_code failure = write_access(folder_of(output)))
    refuse_writing(output, failure);
  if (!fs::exists(output)) return;
  if (!fs::is_regular_file(output)) throw Error(output, "is a folder or a device, not a file");
  for (const Path& input : inputs) {
    std::error_code missing_input;
    if (fs::equivalent(input, output, missing_input)) {
      throw Error(output, "is also an input; choose another name for the output");
    }
  }
}

}  // namespace fewfont
