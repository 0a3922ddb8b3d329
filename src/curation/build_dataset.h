#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "dataset/face.h"

namespace fewfont {

struct Collected {
  std::vector<Face> faces;
  std::vector<std::string> skipped;  // one message for each file that could not be used
};

/// The characters that datasets and libraries hold: every named set with its companions, and
/// the rest of Latin-1 and Latin Extended-A.
const std::u32string& supported_characters();

/// Reads fonts into faces, without duplicates and without the `excluded` characters. A font in a
/// folder named train, validation or test is of that split, and a fonts.tsv above it gives its
/// family. The other families are split 80/20 into train and validation.
Collected build_dataset(std::span<const Path> places, std::u32string_view excluded,
                        const Progress& progress);

}  // namespace fewfont
