#include "platform/images.h"

#include <leptonica/allheaders.h>
#include <libheif/heif_cxx.h>
#include <png.h>

#include <array>
#include <bit>
#include <format>
#include <memory>
#include <semaphore>

#include "core/base/error.h"
#include "platform/desktop/orientation.h"
#include "platform/desktop/pdf_reader.h"

namespace fewfont {
namespace {

constexpr double kMostMegapixels = 120;
constexpr std::size_t kSignatureSize = 12;
constexpr const char* kDamaged = "the picture is cut off or damaged";

using Image = std::unique_ptr<PIX, decltype([](PIX* pix) { pixDestroy(&pix); })>;

void check_size(int width, int height) {
  if (1e-6 * width * height > kMostMegapixels)
    throw Error(std::format("larger than the limit of {} megapixels", kMostMegapixels));
}

/// libheif turns the picture as the file says, so its Exif orientation must not be applied too.
Image decode_heif(std::string_view bytes) try {
  heif::Context context;
  context.read_from_memory_without_copy(bytes.data(), bytes.size());
  heif::ImageHandle handle = context.get_primary_image_handle();
  check_size(handle.get_width(), handle.get_height());
  const heif::Image decoded =
      handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGBA);
  const int width = decoded.get_width(heif_channel_interleaved);
  Image image(pixCreate(width, decoded.get_height(heif_channel_interleaved), 32));
  if (!image) throw Error(kDamaged);
  int stride = 0;
  const std::uint8_t* rows = decoded.get_plane(heif_channel_interleaved, &stride);
  auto* out = reinterpret_cast<std::uint8_t*>(pixGetData(image.get()));
  for (std::ptrdiff_t y = 0; y < pixGetHeight(image.get()); ++y)
    out = std::copy_n(rows + y * stride, 4 * width, out);
  pixEndianByteSwap(image.get());
  pixSetSpp(image.get(), handle.has_alpha_channel() ? 4 : 3);
  return image;
} catch (const heif::Error&) {
  throw Error(kDamaged);
}

/// Leptonica takes a grey PNG with a transparent shade for wholly transparent.
Image decode_png(std::string_view bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> open(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    throw Error(kDamaged);
  check_size(static_cast<int>(png.width), static_cast<int>(png.height));
  const bool has_alpha = (png.format & PNG_FORMAT_FLAG_ALPHA) != 0;
  const bool is_grey = !has_alpha && (png.format & PNG_FORMAT_FLAG_COLOR) == 0;
  png.format = is_grey ? PNG_FORMAT_GRAY : PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Image image(
      pixCreate(static_cast<int>(png.width), static_cast<int>(png.height), is_grey ? 8 : 32));
  if (!image || png_image_finish_read(&png, nullptr, pixGetData(image.get()),
                                      4 * pixGetWpl(image.get()), nullptr) == 0)
    throw Error(kDamaged);
  pixEndianByteSwap(image.get());
  if (has_alpha) pixSetSpp(image.get(), 4);
  return image;
}

struct Decoded {
  Image image;
  int side = 0;  // the longest, in pixels of the file
};

Decoded decode(std::string_view bytes, int longest_side) {
  [[maybe_unused]] static const int quiet = setMsgSeverity(L_SEVERITY_NONE);
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  int format = IFF_UNKNOWN;
  if (bytes.size() >= kSignatureSize) {
    if (const bool is_png = bytes.starts_with("\x89PNG");
        is_png || bytes.substr(4).starts_with("ftyp")) {
      Image image = is_png ? decode_png(bytes) : decode_heif(bytes);
      const int side = std::max(pixGetWidth(image.get()), pixGetHeight(image.get()));
      return {std::move(image), side};
    }
    findFileFormatBuffer(data, &format);
  }
  if (format != IFF_JFIF_JPEG && format != IFF_WEBP && format != IFF_BMP && format != IFF_PNM &&
      !L_FORMAT_IS_TIFF(format)) {
    throw Error("not a PNG, JPEG, HEIC, WebP, TIFF, BMP, PDF or SVG picture");
  }
  const char* damaged =
      format == IFF_BMP ? "the BMP is compressed or damaged; save it as PNG" : kDamaged;
  int width = 0;
  int height = 0;
  int channels = 0;
  if (pixReadHeaderMem(data, bytes.size(), &format, &width, &height, nullptr, &channels, nullptr) !=
      0)
    throw Error(damaged);
  check_size(width, height);
  const int side = std::max(width, height);
  Image image;
  if (format == IFF_JFIF_JPEG) {
    // A JPEG decodes several times faster without its colours and at a part of its size.
    const int reduction = std::bit_floor(std::clamp<unsigned>(side / longest_side, 1, 8));
    image.reset(pixReadMemJpeg(data, bytes.size(), 0, reduction, nullptr,
                               channels == 3 ? L_JPEG_READ_LUMINANCE : 0));
  } else {
    image.reset(pixReadMem(data, bytes.size()));
  }
  if (image && pixGetColormap(image.get()) != nullptr)
    image.reset(pixRemoveColormap(image.get(), REMOVE_CMAP_BASED_ON_SRC));
  if (!image) throw Error(damaged);
  return {std::move(image), side};
}

Field field_of(Image grey, float pixel_size) {
  if (!grey) throw Error("the picture's colour format cannot be read");
  if (pixel_size > 1) grey.reset(pixScaleGeneral(grey.get(), 1 / pixel_size, 1 / pixel_size, 0, 0));
  if (!grey) throw Error("the picture is too narrow to hold a character");
  Field field(pixGetWidth(grey.get()), pixGetHeight(grey.get()), 0);
  const l_uint32* row = pixGetData(grey.get());
  for (int y = field.height - 1; y >= 0; --y, row += pixGetWpl(grey.get())) {
    for (int x = 0; x < field.width; ++x)
      field.at(x, y) = static_cast<float>(row[x / 4] >> (24 - 8 * (x % 4)) & 0xFFU) / 255;
  }
  return field;
}

DecodedImage decode_image(std::string_view bytes, int longest_side) {
  // A picture at the limit takes half a gibibyte before it is scaled down, so only two may at once.
  static std::counting_semaphore<> room(2);
  room.acquire();
  const std::unique_ptr<std::counting_semaphore<>, decltype([](auto* held) { held->release(); })>
      held(&room);
  const auto [image, side] = decode(bytes, longest_side);
  const int decoded_side = std::max(pixGetWidth(image.get()), pixGetHeight(image.get()));
  const float shrinking = std::max(1.0F, static_cast<float>(decoded_side) / longest_side);
  const float pixel_size = shrinking * side / decoded_side;
  const auto channel = [&](PIX* grey) { return upright(field_of(Image(grey), shrinking), bytes); };
  DecodedImage decoded{channel(pixConvertTo8(image.get(), 0)), {}, pixel_size};
  if (pixGetSpp(image.get()) == 4)
    decoded.opacity = channel(pixGetRGBComponent(image.get(), L_ALPHA_CHANNEL));
  return decoded;
}

}  // namespace

std::vector<DecodedImage> decode_images(std::string_view bytes, int longest_side) {
  std::vector<DecodedImage> images;
  if (!bytes.starts_with("%PDF")) {
    images.push_back(decode_image(bytes, longest_side));
    return images;
  }
  for (const PdfPage& page : render_pdf(bytes, longest_side)) {
    DecodedImage& image = images.emplace_back(decode_image(page.pgm, longest_side + 1));
    image.pixel_size = page.width / image.lightness.width;
  }
  return images;
}

}  // namespace fewfont
