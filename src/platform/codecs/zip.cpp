#include "platform/zip.h"

#include <minizip/unzip.h>

#include <array>
#include <format>

#include "core/base/error.h"

namespace fewfont {

Folder unzipped(const Path& archive) {
  constexpr std::uintmax_t kLargest = 512 * kMebibyte;
  const auto require = [&](bool is_sound) {
    if (!is_sound)
      throw Error(archive, "the archive is cut off, damaged or locked with a password");
  };
  const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen64(archive.c_str()), unzClose);
  require(zip != nullptr);
  Folder files;
  std::uintmax_t total = 0;
  for (int status = unzGoToFirstFile(zip.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(zip.get())) {
    unz_file_info64 info{};
    std::array<char, 4096> name{};
    require(status == UNZ_OK &&
            unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                    nullptr, 0) == UNZ_OK);
    if (std::string_view(name.data()).ends_with('/')) continue;
    if (info.uncompressed_size > kLargest - total) {
      throw Error(archive,
                  std::format("unpacks to more than the limit of {} MiB", kLargest / kMebibyte));
    }
    total += info.uncompressed_size;
    std::string bytes(info.uncompressed_size, '\0');
    require(unzOpenCurrentFile(zip.get()) == UNZ_OK &&
            (bytes.empty() ||
             unzReadCurrentFile(zip.get(), bytes.data(), bytes.size()) == std::ssize(bytes)) &&
            unzCloseCurrentFile(zip.get()) == UNZ_OK);
    files[name.data()] = std::move(bytes);
  }
  return files;
}

}  // namespace fewfont
