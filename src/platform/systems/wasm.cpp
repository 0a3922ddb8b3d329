// WebAssembly: one thread, no signals, no other process, and the files that Emscripten provides.
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

#include "platform/system.h"

namespace fewfont {

std::error_code replace_file(const Path& file, std::string_view bytes) {
  // Under Node the files are real ones, and every process has the same number.
  const Path whole = file.parent_path() / (".fewfont-" + std::to_string(std::random_device()()));
  std::error_code failure;
  if ((std::ofstream(whole, std::ios::binary) << bytes).flush()) {
    if (exists(file)) permissions(whole, status(file).permissions(), failure);
    std::filesystem::rename(whole, file, failure);
  } else {
    failure.assign(errno, std::generic_category());
  }
  if (failure) ::unlink(whole.c_str());
  return failure;
}

bool exchange_names(const Path& /*a*/, const Path& /*b*/) {
  return false;
}

std::error_code write_access(const Path& place) {
  return {::access(place.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

FolderLock lock_folder(const Path& /*folder*/) {
  return std::make_shared<bool>();
}

bool in_natural_order(const Path& a, const Path& b) {
  return ::strverscmp(a.c_str(), b.c_str()) < 0;
}

void without_interruption(const std::function<void()>& work) {
  work();
}

int core_count() {
  return 1;
}

}  // namespace fewfont
