#include "platform/desktop/orientation.h"

#include <libexif/exif-data.h>

#include <memory>
#include <string>

namespace fewfont {
namespace {

using namespace std::string_view_literals;

/// What libexif can read: a whole JPEG, or the Exif chunk of a PNG or WebP under its signature.
std::string exif_block(std::string_view file) {
  constexpr std::size_t kLargestBlock = 65000;
  constexpr auto kSignature = "Exif\0\0"sv;
  if (file.starts_with("\xFF\xD8")) return std::string(file);
  const bool png = file.starts_with("\x89PNG");
  if (!png && !file.starts_with("RIFF")) return {};
  // A PNG chunk has a length, a tag, the data and a checksum; a WebP one a tag, a length, the data.
  for (std::size_t at = png ? 8 : 12, size = 0; at + 8 < file.size();
       at += 8 + size + (png ? 4 : size % 2)) {
    size = 0;
    for (int i = 0; i < 4; ++i)
      size = size << 8U | static_cast<unsigned char>(file[png ? at + i : at + 7 - i]);
    if (png ? file.substr(at + 4, 4) == "eXIf" : file.substr(at, 4) == "EXIF") {
      const std::string_view block = file.substr(at + 8, std::min(size, kLargestBlock));
      return std::string(block.starts_with(kSignature) ? "" : kSignature).append(block);
    }
  }
  return {};
}

}  // namespace

int exif_orientation(std::string_view file) {
  const std::string block = exif_block(file);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()),
      exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Field upright(Field stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  Field field = orientation >= 5 ? transposed(stored) : std::move(stored);
  // Rows count from the bottom here, so plain transposing is Exif's orientation 7.
  const bool flips_x = orientation == 2 || orientation == 3 || orientation == 5 || orientation == 8;
  const bool flips_y = orientation >= 3 && orientation <= 6;
  if (flips_y) std::ranges::reverse(field.values);
  for (int y = 0; flips_x != flips_y && y < field.height; ++y)
    std::reverse(&field.at(0, y), &field.at(0, y) + field.width);
  return field;
}

}  // namespace fewfont
