#pragma once

#include "curation/build_dataset.h"

namespace fewfont {

/// A content library from OFL and Apache fonts: every Korean and Chinese face, and the
/// `latin_count` Latin ones that together come nearest to the training faces of `dataset`. Its
/// held-out families stay out. With no dataset, the Latin faces stand for each other.
///
/// A font that does not state its licence counts as that of its folder, if that is named OFL-1.1
/// or Apache-2.0. Files of one folder with the same font name are parts of one font.
Collected build_library(std::span<const Path> places, std::span<const Face> dataset,
                        std::size_t latin_count, const Progress& progress);

/// A table of each face's name, licence and copyright notice.
std::string credits_table(std::span<const Face> faces);
bool is_credits_table(const ByteSource& file);

}  // namespace fewfont
