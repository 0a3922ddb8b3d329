#pragma once

#include <string>
#include <string_view>

namespace fewfont {

/// Text that stays text in HTML or XML, in an attribute too.
inline std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const bool special = std::string_view("<>&\"'").contains(c);
    result += special ? "&#" + std::to_string(c) + ';' : std::string(1, c);
  }
  return result;
}

}  // namespace fewfont
