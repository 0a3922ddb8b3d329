#pragma once

#include <span>
#include <string>

#include "core/font/face.h"

namespace fewfont {

/// The characters of the named sets. A Korean or Chinese set brings ASCII, punctuation and, for
/// Korean, the jamo, as far as the library has them.
std::u32string named_characters(std::span<const std::string> charsets,
                                std::span<const Face> library);

/// The usual sets for the scripts of the samples, as far as the library has them.
std::u32string usual_characters(std::u32string_view samples, std::span<const Face> library);

/// Throws an Error if any is a letter that joins its neighbours, as Arabic ones do.
void refuse_joining_letters(std::u32string_view characters);

/// Throws an Error that names the characters which no face has.
void require_content(std::u32string_view characters, std::span<const Face> library,
                     const std::string& library_name);

}  // namespace fewfont
