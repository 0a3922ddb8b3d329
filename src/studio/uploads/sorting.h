#pragma once

#include "studio/uploads/upload_reader.h"

namespace fewfont {

/// A file that gave no samples.
struct Problem {
  std::string path;
  std::string cause = {};  // empty if it only needs its text
  bool needs_text = false;
  bool is_page = false;
  std::optional<AnnotatedPicture> picture = {};
};

/// Files that a person dropped together, by what each is for.
struct SortedFiles {
  Folder fonts = {};  // a UFO folder is zipped
  /// Pictures, and whatever was given by itself and may be one.
  Folder pictures = {};
  Folder strings = {};
  std::vector<std::string> passed_over = {};
  std::vector<Problem> problems = {};
};

/// The files are by their paths within the drop. An archive stands for a folder.
SortedFiles sorted(Folder files, const UploadReader& reader);

/// An error's message without the name of the file that it is about.
std::string cause_of(const Error& error, const std::string& name);

}  // namespace fewfont
