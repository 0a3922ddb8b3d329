#pragma once

#include "input/read_samples.h"

namespace fewfont {

inline constexpr int kLongestPictureSide = 1600;  // pixels

struct NamedPicture {
  Path file;
  char32_t character;
};

/// Reads pictures and SVGs of one character each. Gives nothing if they turn out to show pages,
/// since photos get names such as 1.jpg. `ligatures` are pictures that `ligature_named_by` knows.
std::optional<Samples> read_named_pictures(std::span<const NamedPicture> pictures,
                                           std::span<const Face> library,
                                           std::span<const Path> ligatures = {});

}  // namespace fewfont
