#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>

namespace fewfont {

/// The decimal number that is all of the text, whatever the locale. Not every standard library has
/// std::from_chars for floating point.
inline std::optional<double> parse_number(const std::string& text) {
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace fewfont
