#include "samples/file_names.h"

#include <regex>

#include "base/error.h"
#include "text/unicode.h"

namespace fewfont {

std::optional<char32_t> character_named_by(const Path& file) {
  static const std::regex code_point(R"((?:uni|u\+?)([0-9a-f]{4,6}))", std::regex::icase);
  const std::string stem = file.stem().string();
  std::u32string name;
  if (std::smatch match; std::regex_match(stem, match, code_point)) {
    name = {static_cast<char32_t>(std::stoul(match[1], nullptr, 16))};
  } else {
    try {
      name = from_utf8(stem);
    } catch (const Error&) {
      return std::nullopt;
    }
    if (name.size() == 2 && name.back() == '_') name.pop_back();
  }
  if (name.size() != 1 || !is_scalar_value(name.front()) || !has_ink(name.front())) {
    return std::nullopt;
  }
  return name.front();
}

}  // namespace fewfont
