#pragma once

#include <optional>

#include "platform/files.h"

namespace fewfont {

/// The character that a picture is named for: by itself (A.png), by its number (uni0041, u1F600,
/// U+0041, 0x41) or by its glyph name (period, eacute), each also with the underscores of a UFO
/// (A_).
std::optional<char32_t> character_named_by(const Path& file);

inline constexpr std::string_view kUnnamed =
    "the name does not say which character this is; name it like A.png, A_.png, uni0041.png or "
    "U+0041.png";

}  // namespace fewfont
