#pragma once

#include "core/base/error.h"
#include "input/file_names.h"
#include "input/read_samples.h"
#include "platform/system.h"
#include "studio/project.h"

namespace fewfont {

/// A file as the browser sends it.
struct DroppedFile {
  std::string name;
  std::string_view bytes;
  std::string says;  // the character or the text that it shows, if the person gave one
};

/// A good edit that the disk did not take, and that is worth sending again.
class Unsaved : public Error {
 public:
  using Error::Error;
};

/// A project on disk: project.json, and the uploaded files as they came, under uploads/NUMBER.
class ProjectFolder {
 public:
  /// Creates the folder. Throws an Error if another studio has it open.
  ProjectFolder(const Path& folder, std::span<const Face> library);

  const Path& path() const { return folder_; }

  Project load() const;
  /// Replaces `before` in one step, then deletes the uploads that only it had.
  void save(const Project& project, const Project& before) const;

  /// Stores and reads the files, and hands them to `keep`. If anything throws, none stays stored.
  void take(std::span<const DroppedFile> files, const std::function<void(Upload)>& keep) const;

 private:
  Path folder_of(const Upload& upload) const;
  void read(Upload& upload, OnDoubt on_doubt) const;

  Path folder_;
  std::span<const Face> library_;
  FolderLock lock_;
};

}  // namespace fewfont
