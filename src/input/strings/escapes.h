#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fewfont {

/// All have \uAC00, with surrogate pairs, and \u{AC00}.
enum class Escapes : std::uint8_t {
  kPlain,
  kApple,  // also \UAC00
  kYaml,   // also \xE9 and \U0001F600
  kC,      // also \303 and \xC3, which are bytes
};

/// UTF-8 with the escapes that give a character by its number expanded. Others stay as they are.
std::string unescaped(std::string_view text, Escapes escapes);

/// The same for &#233;, &#xE9; and the entities of HTML 4, such as &eacute;.
std::string without_entities(std::string_view text);

}  // namespace fewfont
