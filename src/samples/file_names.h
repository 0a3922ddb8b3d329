#pragma once

#include <optional>

#include "base/files.h"

namespace fewfont {

/// The character that a picture is named for: A.png, A_.png, uni0041.png, u1F600.png or U+0041.png.
std::optional<char32_t> character_named_by(const Path& file);

inline constexpr std::string_view kUnnamed =
    "the name does not say which character this is; name it like A.png, A_.png, uni0041.png or "
    "U+0041.png";

}  // namespace fewfont
