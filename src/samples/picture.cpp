#include "samples/picture.h"

#include <leptonica/allheaders.h>
#include <libexif/exif-data.h>

#include <array>
#include <format>
#include <memory>

#include "base/error.h"

namespace fewfont {
namespace {

constexpr std::uintmax_t kLargestFile = 256 * kMebibyte;
constexpr double kMostMegapixels = 120;

using Image = std::unique_ptr<PIX, decltype([](PIX* pix) { pixDestroy(&pix); })>;

int exif_orientation(const l_uint8* bytes, std::size_t size) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(bytes, size), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

/// `level` reads a value from 0 to 255 out of a pixel.
Field upright_field(PIX* image, int orientation, const auto& level) {
  const int width = pixGetWidth(image);
  const int height = pixGetHeight(image);
  const bool transposed = orientation >= 5;
  const bool from_right =
      orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Field field(transposed ? height : width, transposed ? width : height, 0);
  for (int row = 0; row < height; ++row) {
    const l_uint32* pixels =
        pixGetData(image) + static_cast<std::ptrdiff_t>(row) * pixGetWpl(image);
    for (int column = 0; column < width; ++column) {
      int across = from_right ? width - 1 - column : column;
      int down = from_bottom ? height - 1 - row : row;
      if (transposed) std::swap(across, down);
      field.at(across, field.height - 1 - down) = level(pixels[column]) / 255.0F;
    }
  }
  return field;
}

float channel(l_uint32 pixel, int shift) {
  return static_cast<float>(pixel >> shift & 0xFFU);
}

Image decode(const Path& file, const l_uint8* bytes, std::size_t size) {
  [[maybe_unused]] static const int quiet = setMsgSeverity(L_SEVERITY_NONE);
  constexpr std::size_t kSignatureSize = 12;
  int format = IFF_UNKNOWN;
  if (size >= kSignatureSize) findFileFormatBuffer(bytes, &format);
  if (format != IFF_PNG && format != IFF_JFIF_JPEG && format != IFF_WEBP && format != IFF_BMP &&
      !L_FORMAT_IS_TIFF(format)) {
    throw Error(file, "not a PNG, JPEG, WebP, TIFF or BMP picture");
  }
  int width = 0;
  int height = 0;
  pixReadHeaderMem(bytes, size, &format, &width, &height, nullptr, nullptr, nullptr);
  if (1e-6 * width * height > kMostMegapixels) {
    throw Error(file, std::format("larger than the limit of {} megapixels", kMostMegapixels));
  }
  const Image stored(pixReadMem(bytes, size));
  if (!stored) throw Error(file, "the picture is cut off or damaged");
  const Image plain(pixRemoveColormap(stored.get(), REMOVE_CMAP_BASED_ON_SRC));
  return Image(pixConvertTo32(plain.get()));
}

}  // namespace

bool is_picture_name(const Path& file) {
  constexpr std::array kSuffixes = {".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".bmp"};
  return std::ranges::count(kSuffixes, suffix_of(file)) > 0;
}

Picture read_picture(const Path& file, int longest_side) {
  const std::string contents = read_file(file, kLargestFile);
  const auto* bytes = reinterpret_cast<const l_uint8*>(contents.data());
  Image image = decode(file, bytes, contents.size());
  if (!image) throw Error(file, "the picture's colour format cannot be read");
  const bool has_alpha = pixGetSpp(image.get()) == 4;
  const float pixel_size = std::max(
      1.0F, static_cast<float>(std::max(pixGetWidth(image.get()), pixGetHeight(image.get()))) /
                longest_side);
  if (pixel_size > 1)
    image.reset(pixScaleGeneral(image.get(), 1 / pixel_size, 1 / pixel_size, 0, 0));
  if (!image) throw Error(file, "the picture is too narrow to hold a character");

  const int orientation = exif_orientation(bytes, contents.size());
  const auto lightness = [](l_uint32 pixel) {
    return 0.3F * channel(pixel, L_RED_SHIFT) + 0.59F * channel(pixel, L_GREEN_SHIFT) +
           0.11F * channel(pixel, L_BLUE_SHIFT);
  };
  const auto opacity = [&](l_uint32 pixel) {
    return has_alpha ? channel(pixel, L_ALPHA_SHIFT) : 255;
  };
  return {upright_field(image.get(), orientation, lightness),
          upright_field(image.get(), orientation, opacity), pixel_size};
}

}  // namespace fewfont
