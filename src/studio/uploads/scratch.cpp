#include "studio/uploads/scratch.h"

#include <atomic>
#include <fstream>

#include "core/base/error.h"

namespace fewfont {

Scratch::Scratch(const Path& parent, const Folder& files) {
  static std::atomic<int> count = 0;
  folder_ = parent / std::to_string(count++);
  std::error_code failure;
  std::filesystem::create_directories(folder_, failure);
  for (const auto& [name, bytes] : files) {
    if ((std::ofstream(folder_ / name, std::ios::binary) << bytes).flush()) continue;
    failure.assign(errno, std::generic_category());
    remove();
    throw Error(name, "cannot be written: " + failure.message());
  }
}

Scratch::~Scratch() {
  remove();
}

void Scratch::remove() const {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::without_folder(std::string message) const {
  const std::string prefix = folder_ / "";
  for (auto at = message.find(prefix); at != std::string::npos; at = message.find(prefix, at))
    message.erase(at, prefix.size());
  return message;
}

}  // namespace fewfont
