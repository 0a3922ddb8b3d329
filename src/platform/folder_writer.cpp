#include "platform/folder_writer.h"

#include <cerrno>
#include <fstream>
#include <thread>

#include "platform/files.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds kLockRetry{10};

/// Making a folder fails as if a file had its name when another writer has just removed its own.
bool may_have_raced(const Path& folder) {
  const fs::file_status status = fs::symlink_status(folder);
  return !fs::exists(status) || fs::is_directory(status);
}

void copy_permissions(const Path& from, const Path& to) {
  // Some file systems have none.
  std::error_code ignored;
  if (fs::exists(from)) fs::permissions(to, fs::status(from).permissions(), ignored);
}

void fill(const Path& folder, const Folder& files, const Path& earlier) {
  fs::create_directory(folder);
  copy_permissions(earlier, folder);
  for (const auto& [name, bytes] : files) {
    const Path file = folder / name;
    if (fs::create_directories(file.parent_path()))
      copy_permissions((earlier / name).parent_path(), file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes).flush())
      throw std::system_error(errno, std::generic_category());
    copy_permissions(earlier / name, file);
  }
}

/// Leaves any earlier folder in the folder that `whole` was in.
void put_in_place(const Path& whole, const Path& folder) {
  if (!fs::exists(folder)) return fs::rename(whole, folder);
  if (exchange_names(whole, folder)) return;
  const Path earlier = whole.parent_path() / "earlier";
  fs::remove_all(earlier);
  fs::rename(folder, earlier);
  std::error_code failure;
  fs::rename(whole, folder, failure);
  if (!failure) return;
  fs::rename(earlier, folder);
  throw std::system_error(failure);
}

}  // namespace

FolderWriter::FolderWriter(Path folder)
    : name_(std::move(folder)),
      target_(link_target(name_)),
      partial_(target_.parent_path() / ('.' + target_.filename().string() + ".partial")) {
  for (;; std::this_thread::sleep_for(kLockRetry)) {
    std::error_code failure;
    fs::create_directory(partial_, failure);
    if (failure && (failure != std::errc::file_exists || !may_have_raced(partial_)))
      refuse_writing(name_, failure);
    lock_ = lock_folder(partial_);
    if (lock_) return;
  }
}

FolderWriter::~FolderWriter() {
  std::error_code ignored;
  without_interruption([&] { fs::remove_all(partial_, ignored); });
}

void FolderWriter::replace(const Folder& files) const try {
  const Path whole = partial_ / "new";
  without_interruption([&] {
    fs::remove_all(whole);  // what a killed run left
    fill(whole, files, target_);
    put_in_place(whole, target_);
    fs::remove_all(whole);
  });
} catch (const std::system_error& failure) {
  refuse_writing(name_, failure.code());
}

}  // namespace fewfont
