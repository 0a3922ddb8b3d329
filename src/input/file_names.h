#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/error.h"
#include "core/base/path.h"

namespace fewfont {

/// The character that a picture is named for: by itself (A.png), by its number (uni0041, u1F600,
/// U+0041, 0x41) or by its glyph name (period, eacute), each also with the underscores of a UFO
/// (A_) or with a word for its case (upper_a, a-small).
std::optional<char32_t> character_named_by(const Path& file);

/// The same for each file, after taking off what most of the names begin or end with, as in
/// Hand-A@2x. A number that is left so is a page's, unless other names leave letters.
std::vector<std::optional<char32_t>> characters_named_by(std::span<const Path> files);

/// The two to four letters of a ligature that a picture is named for, as in t_h.png or f_f_i.png;
/// or nothing.
std::u32string ligature_named_by(const Path& file);

/// A picture that could be read if the person said what it shows.
class Unlabelled : public Error {
 public:
  using Error::Error;
};

/// The same for a page of writing.
class UnlabelledPage : public Unlabelled {
 public:
  using Unlabelled::Unlabelled;
};

inline constexpr std::string_view kUnnamed =
    "the name does not say which character this is; name it like A.png, A_.png, uni0041.png or "
    "U+0041.png";

}  // namespace fewfont
