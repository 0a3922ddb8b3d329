#pragma once

#include <map>
#include <string>

#include "platform/system.h"

namespace fewfont {

/// The bytes of each file, by its path within a folder.
using Folder = std::map<std::string, std::string>;

/// The sole right to replace a folder. Making one waits until no other writer has it, so the folder
/// can be examined and then replaced without changing in between.
class FolderWriter {
 public:
  explicit FolderWriter(Path folder);
  ~FolderWriter();
  FolderWriter(const FolderWriter&) = delete;
  FolderWriter& operator=(const FolderWriter&) = delete;

  /// As `write_file`, for the whole folder.
  void replace(const Folder& files) const;

 private:
  Path name_;
  Path target_;
  Path partial_;  // beside the target: holds the new folder until it is whole, and bears the lock
  FolderLock lock_;
};

}  // namespace fewfont
