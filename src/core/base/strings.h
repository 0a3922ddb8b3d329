#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace fewfont {

/// Without spaces and tabs at its ends.
inline std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(" \t") - first + 1));
}

/// One below the other, unless one is empty.
inline std::string joined_lines(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : "\n") + second;
}

/// Only A to Z change.
inline std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
  return text;
}

/// Its ASCII letters and digits in lower case, and whatever is not ASCII: what stays the same
/// however a name or a phrase is spaced and punctuated.
inline std::string comparison_key(std::string text) {
  std::erase_if(text, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return lower_case(std::move(text));
}

}  // namespace fewfont
