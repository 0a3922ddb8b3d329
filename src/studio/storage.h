#pragma once

#include <optional>
#include <vector>

#include "core/base/error.h"
#include "platform/folder_writer.h"

namespace fewfont {

/// A good edit that the storage did not take, and that is worth sending again.
class Unsaved : public Error {
 public:
  using Error::Error;
};

/// Where the studio keeps its files: a folder, or a browser's database. Names are relative paths.
/// Any thread may call.
class Storage {
 public:
  virtual ~Storage() = default;

  /// Nothing if there is no such file.
  virtual std::optional<std::string> read(const Path& file) const = 0;
  /// The names of the files and folders right inside it.
  virtual std::vector<std::string> names_in(const Path& folder) const = 0;
  /// In one step. Throws Unsaved if that fails.
  virtual void write(const Path& file, std::string_view bytes) = 0;
  /// A file, or a folder with all in it. A failure only leaves it there.
  virtual void remove(const Path& place) = 0;

  /// The file as a message names it.
  virtual Path shown(const Path& file) const = 0;
  /// A real folder, for files that are being read.
  virtual Path scratch() const = 0;
};

}  // namespace fewfont
