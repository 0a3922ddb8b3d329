#pragma once

#include "platform/folder_writer.h"

namespace fewfont {

/// Files in a folder of their own under `parent`, for the readers that take paths. They go with it.
class Scratch {
 public:
  /// The names must be plain.
  Scratch(const Path& parent, const Folder& files);
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  Path operator/(const std::string& name) const { return folder_ / name; }
  /// With the files named as the person knows them.
  std::string without_folder(std::string message) const;

 private:
  void remove() const;

  Path folder_;
};

}  // namespace fewfont
