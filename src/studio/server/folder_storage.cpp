#include "studio/server/folder_storage.h"

#include "platform/files.h"

namespace fewfont {

namespace fs = std::filesystem;

FolderStorage::FolderStorage(const Path& folder) : folder_(fs::absolute(folder)) {
  make_folder(folder_);
  if (const std::error_code failure = write_access(folder_)) refuse_writing(folder_, failure);
  lock_ = lock_folder(folder_);
  if (!lock_) {
    throw Error(folder_, "another studio has this project open; use that one, or give --project");
  }
  // A studio that was killed may have left it.
  FolderStorage::remove(FolderStorage::scratch());
}

std::optional<std::string> FolderStorage::read(const Path& file) const {
  if (!fs::exists(folder_ / file)) return std::nullopt;
  return read_file(folder_ / file, 512 * kMebibyte);
}

std::vector<std::string> FolderStorage::names_in(const Path& folder) const {
  std::vector<std::string> names;
  if (!fs::exists(folder_ / folder)) return names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / folder))
    names.push_back(entry.path().filename());
  return names;
}

void FolderStorage::write(const Path& file, std::string_view bytes) try {
  make_folder((folder_ / file).parent_path());
  write_file(folder_ / file, bytes);
} catch (const Error& error) {
  throw Unsaved(error.what());
}

void FolderStorage::remove(const Path& place) {
  std::error_code ignored;
  fs::remove_all(folder_ / place, ignored);
}

}  // namespace fewfont
