#pragma once

#include <string>

namespace fewfont {

/// The usual name of an ASCII character, and uniXXXX or uXXXXX for the others.
std::string glyph_name(char32_t character);

/// The ASCII character whose usual name this is, or 0.
char32_t ascii_character_named(const std::string& name);

}  // namespace fewfont
