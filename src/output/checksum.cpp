#include "output/checksum.h"

#include <zlib.h>

#include <format>

#include "core/base/path.h"
#include "output/tables/bytes.h"

namespace fewfont {
namespace {

using namespace std::string_literals;

constexpr std::string_view kLabel = "fewfont checksum ";
constexpr std::size_t kDigits = 8;
constexpr std::size_t kLongestTail = 32;  // what a format has after the comment
constexpr std::size_t kPngEndSize = 12;

void append_checksum(std::string& bytes) {
  bytes += std::format("{}{:08x}", kLabel, crc_of(bytes));
}

}  // namespace

std::uint32_t crc_of(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string with_checksum(std::string bytes) {
  const auto cut_at = [&](std::size_t at) {
    std::string tail = bytes.substr(at);
    bytes.resize(at);
    return tail;
  };
  std::string tail;
  if (bytes.starts_with("%PDF")) {
    tail = '\n' + cut_at(bytes.rfind("startxref"));
    append_checksum(bytes += "% ");
  } else if (bytes.starts_with("\x89PNG")) {
    const std::string end = cut_at(bytes.size() - kPngEndSize);
    const std::string keyword = "Comment\0"s;
    bytes += Bytes().u32(std::ssize(keyword) + kLabel.size() + kDigits).data();
    const std::size_t chunk = bytes.size();
    append_checksum(bytes += "tEXt" + keyword);
    tail = Bytes().u32(crc_of(std::string_view(bytes).substr(chunk))).append(end).data();
  } else if (bytes.starts_with("PK")) {
    // An archive ends with its comment's length, lowest byte first.
    bytes[bytes.size() - 2] = static_cast<char>(kLabel.size() + kDigits);
    append_checksum(bytes);
  } else {
    append_checksum(bytes += "<!-- ");
    tail = " -->\n";
  }
  return bytes + tail;
}

bool is_as_written(const ByteSource& file) {
  if (file.size > 1024 * kMebibyte) return false;
  const std::string bytes = file.all();
  const std::size_t at = bytes.rfind(kLabel);
  if (at == std::string::npos || bytes.size() - at > kLabel.size() + kDigits + kLongestTail)
    return false;
  std::string expected = bytes.substr(0, at);
  append_checksum(expected);
  return bytes.starts_with(expected);
}

}  // namespace fewfont
