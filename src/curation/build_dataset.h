#pragma once

#include "core/base/progress.h"
#include "core/font/face.h"
#include "platform/files.h"

namespace fewfont {

struct Collected {
  std::vector<Face> faces;
  std::vector<std::string> skipped;  // one message for each file that could not be used
  std::vector<std::string> notes;
};

/// The characters that datasets and libraries hold: every named set with its companions, and
/// the rest of Latin-1 and Latin Extended-A.
const std::u32string& supported_characters();

/// Reads those `characters` of the fonts into faces, without duplicates. A font in a
/// folder named train, validation or test is of that split, and a fonts.tsv above it gives its
/// family. The other families are split 80/20 into train and validation.
Collected build_dataset(std::span<const Path> places, std::u32string characters,
                        const Progress& progress);

}  // namespace fewfont
