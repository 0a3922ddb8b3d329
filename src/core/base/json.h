#pragma once

#include <iomanip>
#include <sstream>
#include <string_view>

namespace fewfont {

/// UTF-8 text as a JSON string, for the parts that build with LibTorch alone.
inline std::string json_string(std::string_view text) {
  std::ostringstream out;
  out << '"' << std::hex << std::setfill('0');
  for (const unsigned char c : text) {
    if (c == '"' || c == '\\' || c < ' ') {
      out << "\\u" << std::setw(4) << static_cast<int>(c);
    } else {
      out << c;
    }
  }
  return out.str() + '"';
}

}  // namespace fewfont
