#pragma once

#include "core/font/samples.h"
#include "studio/project/history.h"
#include "studio/storage.h"

namespace fewfont {

/// The files of one project: a snapshot in project.json, each later change under changes/, and
/// under uploads/ the files as they came and what was read from them. See docs/formats.md.
class ProjectFiles {
 public:
  /// Gives the names of the content faces that version 1 knew by their places in the ranking.
  using NumberedContent = std::function<std::map<char32_t, std::string>(
      const Project&, const std::map<char32_t, std::size_t>& numbers)>;

  ProjectFiles(Storage& storage, Path folder) : storage_(storage), folder_(std::move(folder)) {}

  /// Stores a project that is new or of an earlier version in the latest. Throws an Error that
  /// names the file if it cannot be used.
  History load(const NumberedContent& numbered_content);
  /// `revision` is the one that the change leads to.
  void append(int revision, const Change& change);
  /// Removes them all.
  void erase();

  /// A number that no stored upload has.
  int free_upload_number(const History& history) const;
  void store(const Upload& upload, const Folder& files);
  /// Those that are still there.
  Folder files_of(const Upload& upload) const;
  void erase_upload(int number);

  /// Reading a photo takes seconds, and the labels must go on meaning the same glyphs, so what was
  /// read from pictures is kept.
  void store_reading(const Upload& upload, const Samples& samples);
  std::optional<Samples> reading_of(const Upload& upload) const;

  /// The project's own files without its history.
  Folder exported(const Project& project) const;
  /// Whether they are a project's, at the top or in one folder. Other programs have a project.json
  /// too.
  static bool is_project(const Folder& files);
  /// Stores such files in an empty place. Throws an Error, and stores none, if they cannot be used.
  void import(const Path& name, const Folder& files);

 private:
  void write_snapshot(Json snapshot);

  Storage& storage_;
  Path folder_;
};

}  // namespace fewfont
