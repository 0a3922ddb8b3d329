#pragma once

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/text/unicode.h"

namespace fewfont {

using Json = nlohmann::json;

/// What is not UTF-8, as a file's name may not be, is replaced.
inline std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline bool nests_within(const Json& json, int depth) {
  return !json.is_structured() || (depth > 0 && std::ranges::all_of(json, [&](const Json& inner) {
                                     return nests_within(inner, depth - 1);
                                   }));
}

/// Also refuses a depth that would overflow the stack when the value is copied.
inline Json parsed(std::string_view text) {
  Json json = Json::parse(text);
  if (!nests_within(json, 16)) throw Error("it is cut off or damaged");
  return json;
}

inline std::string as_text(char32_t character) {
  return to_utf8({&character, 1});
}

/// Throws an Error unless the text is one character with ink.
inline char32_t character_from(const Json& text) {
  const std::u32string characters = from_utf8(text.get<std::string>());
  if (characters.size() != 1 || !has_ink(characters.front()))
    throw Error("a label must be one visible character");
  return characters.front();
}

}  // namespace fewfont
