#include "input/strings/gettext.h"

#include <algorithm>
#include <cstdint>

#include "core/base/error.h"

namespace fewfont {
namespace {

// The places of the numbers in a .mo file's header.
constexpr std::size_t kRevision = 4;
constexpr std::size_t kCount = 8;
constexpr std::size_t kOriginals = 12;
constexpr std::size_t kTranslations = 16;
// From minor revision 1 on, for strings with a format that depends on the system.
constexpr std::size_t kSegmentedCount = 36;
constexpr std::size_t kSegmentedTranslations = 44;

constexpr std::uint32_t kLastSegment = 0xFFFFFFFF;

class MoReader {
 public:
  explicit MoReader(std::string_view bytes)
      : bytes_(bytes), is_big_endian_(bytes.starts_with("\x95\x04\x12\xDE")) {
    require(is_big_endian_ || bytes.starts_with("\xDE\x12\x04\x95"));
  }

  /// Tables and strings may be shared in a damaged file, so no more is read than a sound one holds.
  std::string_view read(std::uint64_t at, std::uint64_t size) {
    read_ += size;
    require(at + size <= bytes_.size() && read_ <= 2 * bytes_.size());
    return bytes_.substr(at, size);
  }

  std::uint64_t number(std::uint64_t at) {
    const std::string_view four = read(at, 4);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < 4; ++i)
      value = value << 8U | static_cast<unsigned char>(four[is_big_endian_ ? i : 3 - i]);
    return value;
  }

  /// By its size and then its place.
  std::string_view string(std::uint64_t at) { return read(number(at + 4), number(at)); }

  /// By its place, and then the size of each segment with the format that follows it.
  std::string_view segmented_string(std::uint64_t at) {
    std::uint64_t size = number(at + 4);
    for (std::uint64_t next = at + 8; number(next) != kLastSegment; next += 8)
      size += number(next + 4);
    return read(number(at), size);
  }

 private:
  static void require(bool is_sound) {
    if (!is_sound) throw Error("the gettext catalogue is cut off or damaged");
  }

  std::string_view bytes_;
  bool is_big_endian_;
  std::uint64_t read_ = 0;
};

}  // namespace

Catalogue read_catalogue(std::string_view bytes) {
  MoReader file(bytes);
  Catalogue catalogue;
  const std::uint64_t originals = file.number(kOriginals);
  const std::uint64_t translations = file.number(kTranslations);
  for (std::uint64_t i = 0, count = file.number(kCount); i < count; ++i) {
    const bool is_header = file.number(originals + 8 * i) == 0;
    (is_header ? catalogue.header : catalogue.translations)
        .append(file.string(translations + 8 * i)) += '\n';
  }
  if ((file.number(kRevision) & 0xFFFFU) != 0) {
    const std::uint64_t table = file.number(kSegmentedTranslations);
    for (std::uint64_t i = 0, count = file.number(kSegmentedCount); i < count; ++i)
      catalogue.translations.append(file.segmented_string(file.number(table + 4 * i))) += '\n';
  }
  std::ranges::replace(catalogue.translations, '\0', '\n');  // between plural forms
  return catalogue;
}

std::string_view without_po_header(std::string_view text) {
  constexpr std::string_view kStart = "msgid \"\"\nmsgstr";
  text.remove_prefix(std::min(text.find("msg"), text.size()));
  if (!text.starts_with(kStart)) return text;
  return text.substr(std::min(text.find("\nmsg", kStart.size()), text.size()));
}

}  // namespace fewfont
