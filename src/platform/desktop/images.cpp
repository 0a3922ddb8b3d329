#include "platform/images.h"

#include <libheif/heif_cxx.h>
#include <plutovg.h>
#include <png.h>

#include <cstring>
#include <memory>
#include <semaphore>

#include "core/base/error.h"
#include "platform/desktop/jpeg_reader.h"
#include "platform/desktop/orientation.h"
#include "platform/desktop/pdf_reader.h"
#include "platform/desktop/tiff_reader.h"

namespace fewfont {
namespace {

constexpr std::size_t kSignatureSize = 12;

/// libheif turns the picture as the file says, so its Exif orientation must not be applied too.
Pix decode_heif(std::string_view bytes) try {
  heif::Context context;
  context.read_from_memory_without_copy(bytes.data(), bytes.size());
  heif::ImageHandle handle = context.get_primary_image_handle();
  check_picture_size(handle.get_width(), handle.get_height());
  const heif::Image decoded =
      handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGBA);
  const int width = decoded.get_width(heif_channel_interleaved);
  Pix image = new_pix(width, decoded.get_height(heif_channel_interleaved), 32);
  int stride = 0;
  const std::uint8_t* rows = decoded.get_plane(heif_channel_interleaved, &stride);
  auto* out = reinterpret_cast<std::uint8_t*>(pixGetData(image.get()));
  for (std::ptrdiff_t y = 0; y < pixGetHeight(image.get()); ++y)
    out = std::copy_n(rows + y * stride, 4 * width, out);
  pixEndianByteSwap(image.get());
  pixSetSpp(image.get(), handle.has_alpha_channel() ? 4 : 3);
  return image;
} catch (const heif::Error&) {
  throw Error(kDamagedPicture);
}

/// Leptonica takes a grey PNG with a transparent shade for wholly transparent.
Pix decode_png(std::string_view bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> open(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    throw Error(kDamagedPicture);
  const bool has_alpha = (png.format & PNG_FORMAT_FLAG_ALPHA) != 0;
  const bool is_grey = !has_alpha && (png.format & PNG_FORMAT_FLAG_COLOR) == 0;
  png.format = is_grey ? PNG_FORMAT_GRAY : PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Pix image = new_pix(png.width, png.height, is_grey ? 8 : 32);
  if (png_image_finish_read(&png, nullptr, pixGetData(image.get()), 4 * pixGetWpl(image.get()),
                            nullptr) == 0)
    throw Error(kDamagedPicture);
  pixEndianByteSwap(image.get());
  if (has_alpha) pixSetSpp(image.get(), 4);
  return image;
}

/// Leptonica reads no BMP with bit fields, and takes an unused alpha channel for transparency.
Pix decode_bmp(std::string_view bytes) {
  constexpr const char* kCause = "the BMP is compressed or damaged; save it as PNG";
  constexpr std::size_t kHeadersSize = 54;
  if (bytes.size() < kHeadersSize) throw Error(kCause);
  const auto number = [&](std::size_t at) {
    std::int32_t value = 0;
    std::memcpy(&value, &bytes[at], sizeof value);
    return std::abs(std::int64_t{value});
  };
  // The decoder would make up the rows that are missing.
  const std::int64_t row_size = number(18) * (number(28) & 0xFF) / 8;
  Pix pix = new_pix(number(18), number(22), 32);
  if (number(10) + row_size * number(22) > std::ssize(bytes)) throw Error(kCause);
  const std::unique_ptr<plutovg_surface_t, decltype(&plutovg_surface_destroy)> surface(
      plutovg_surface_load_from_image_data(bytes.data(), static_cast<int>(bytes.size())),
      plutovg_surface_destroy);
  if (!surface || plutovg_surface_get_width(surface.get()) != number(18) ||
      plutovg_surface_get_height(surface.get()) != number(22))
    throw Error(kCause);
  const auto* in = reinterpret_cast<const std::uint32_t*>(plutovg_surface_get_data(surface.get()));
  std::transform(in, in + number(18) * number(22), pixGetData(pix.get()), [](std::uint32_t argb) {
    return unmultiplied(argb >> 16U & 0xFFU, argb >> 8U & 0xFFU, argb & 0xFFU, argb >> 24U);
  });
  pixSetSpp(pix.get(), 4);
  return pix;
}

/// WebP, and the grey maps that a PDF is rendered to.
Pix decode_with_leptonica(std::string_view bytes) {
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  int width = 0;
  int height = 0;
  if (pixReadHeaderMem(data, bytes.size(), nullptr, &width, &height, nullptr, nullptr, nullptr) !=
      0)
    throw Error(kDamagedPicture);
  check_picture_size(width, height);
  Pix pix(pixReadMem(data, bytes.size()));
  if (!pix) throw Error(kDamagedPicture);
  return pix;
}

void decode(std::string_view bytes, int longest_side, const std::function<void(StoredImage)>& use) {
  [[maybe_unused]] static const int quiet = setMsgSeverity(L_SEVERITY_NONE);
  int format = IFF_UNKNOWN;
  if (bytes.size() >= kSignatureSize) {
    if (bytes.starts_with("\x89PNG")) return use({decode_png(bytes), exif_orientation(bytes)});
    if (bytes.substr(4).starts_with("ftyp")) return use({decode_heif(bytes)});
    findFileFormatBuffer(reinterpret_cast<const l_uint8*>(bytes.data()), &format);
  }
  if (format == IFF_JFIF_JPEG) return use(decode_jpeg(bytes, longest_side));
  if (format == IFF_BMP) return use({decode_bmp(bytes)});
  if (L_FORMAT_IS_TIFF(format)) return decode_tiff(bytes, use);
  if (format == IFF_WEBP || format == IFF_PNM)
    return use({decode_with_leptonica(bytes), exif_orientation(bytes)});
  throw Error("not a PNG, JPEG, HEIC, WebP, TIFF, BMP, PDF or SVG picture");
}

Field field_of(Pix grey, float pixel_size) {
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

DecodedImage scaled_and_upright(const StoredImage& stored, int longest_side) {
  PIX* const pix = stored.pix.get();
  const auto side = static_cast<float>(std::max(pixGetWidth(pix), pixGetHeight(pix)));
  const float shrinking = std::max(1.0F, side / longest_side);
  const auto channel = [&](PIX* grey) {
    return upright(field_of(Pix(grey), shrinking), stored.orientation);
  };
  DecodedImage decoded{channel(pixConvertTo8(pix, 0)), {}, shrinking * stored.reduction};
  if (pixGetSpp(pix) == 4) decoded.opacity = channel(pixGetRGBComponent(pix, L_ALPHA_CHANNEL));
  return decoded;
}

void append_images(std::string_view bytes, int longest_side, std::vector<DecodedImage>& images) {
  // A picture at the limit takes half a gibibyte before it is scaled down, so only two may at once.
  static std::counting_semaphore<> room(2);
  room.acquire();
  const std::unique_ptr<std::counting_semaphore<>, decltype([](auto* held) { held->release(); })>
      held(&room);
  decode(bytes, longest_side, [&](const StoredImage& stored) {
    images.push_back(scaled_and_upright(stored, longest_side));
  });
}

}  // namespace

std::vector<DecodedImage> decode_images(std::string_view bytes, int longest_side) {
  std::vector<DecodedImage> images;
  if (!bytes.starts_with("%PDF")) {
    append_images(bytes, longest_side, images);
    return images;
  }
  for (const PdfPage& page : render_pdf(bytes, longest_side)) {
    append_images(page.pgm, longest_side + 1, images);
    images.back().pixel_size = page.width / images.back().lightness.width;
  }
  return images;
}

}  // namespace fewfont
