#pragma once

#include "platform/system.h"
#include "studio/storage.h"

namespace fewfont {

class FolderStorage : public Storage {
 public:
  /// Creates the folder. Throws an Error if another studio has it open.
  explicit FolderStorage(const Path& folder);

  std::optional<std::string> read(const Path& file) const override;
  std::vector<std::string> names_in(const Path& folder) const override;
  void write(const Path& file, std::string_view bytes) override;
  void remove(const Path& place) override;
  Path shown(const Path& file) const override { return folder_ / file; }
  Path scratch() const override { return folder_ / ".fewfont-reading"; }

 private:
  Path folder_;
  FolderLock lock_;
};

}  // namespace fewfont
