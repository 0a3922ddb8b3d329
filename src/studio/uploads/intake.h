#pragma once

#include "studio/uploads/sorting.h"

namespace fewfont {

/// An upload that has been read, and has no number yet.
struct NewUpload {
  Upload upload;
  Folder files;
  Samples samples = {};
};

/// What came of each of the files that a person dropped together.
struct Intake {
  std::vector<NewUpload> uploads;
  /// The characters of each file of strings.
  std::map<std::string, std::u32string> strings;
  std::vector<std::string> passed_over;
  std::vector<Problem> problems;
};

/// The files are by their paths within the drop. One that cannot be used costs only itself. If
/// `says` has the texts of some pictures, only those are read.
Intake take_in(Folder files, const std::map<std::string, std::string>& says,
               const UploadReader& reader);

}  // namespace fewfont
