#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry/field.h"

// The code on a template lists its characters, so a photo of it needs no other word. The list and a
// checksum are repeated until the bands are full, and scrambled so that half of any part is dark.
namespace fewfont {

/// 1 for a dark square and 0 for a light one. The characters must be in rising order, and may
/// repeat.
Field encode_characters(std::u32string_view characters);

/// From squares that are positive where dark, and the further from 0 the surer.
std::optional<std::u32string> decode_characters(const Field& squares);

}  // namespace fewfont
