// The input is five files of a UFO, parted by form feeds: its info, its contents and three glyphs.
#include <ranges>

#include "core/base/error.h"
#include "input/fonts/ufo_source.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  const std::string input(data, data + size);
  std::vector<std::string> parts;
  for (const auto part : std::views::split(input, '\f'))
    parts.emplace_back(part.begin(), part.end());
  parts.resize(5);
  fewfont::read_ufo("in.ufo", [&](const fewfont::Path& file) {
    if (file.filename() == "fontinfo.plist") return parts[0];
    if (file.filename() == "contents.plist") return parts[1];
    return parts[file.stem() == "a" ? 2 : file.stem() == "b" ? 3 : 4];
  });
  return 0;
} catch (const fewfont::Error&) {
  return 0;
}
