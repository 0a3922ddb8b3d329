#pragma once

#include "input/handwriting/misread.h"
#include "input/read_samples.h"
#include "platform/folder_writer.h"
#include "studio/project/project.h"

namespace fewfont {

/// Reads the files of uploads. Messages name them without a folder.
struct UploadReader {
  Path scratch;
  std::span<const Face> library;
  const Segmenter* segmenter = nullptr;

  /// Throws Unlabelled, Misread or another Error.
  Samples samples(const Upload& upload, const Folder& files, OnDoubt on_doubt) const;
  Folder unzip(const std::string& name, std::string_view bytes) const;
};

/// Small enough to show beside a question. Nothing if it cannot be decoded.
std::optional<AnnotatedPicture> thumbnail(std::string_view bytes, int longest_side);

}  // namespace fewfont
