#include "pictures/picture.h"

#include <leptonica/allheaders.h>
#include <libheif/heif_cxx.h>

#include <array>
#include <format>
#include <memory>

#include "base/error.h"
#include "pictures/filters.h"
#include "pictures/orientation.h"
#include "pictures/pdf.h"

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

Image decode(std::string_view bytes) {
  [[maybe_unused]] static const int quiet = setMsgSeverity(L_SEVERITY_NONE);
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  int format = IFF_UNKNOWN;
  if (bytes.size() >= kSignatureSize) {
    if (bytes.substr(4).starts_with("ftyp")) return decode_heif(bytes);
    findFileFormatBuffer(data, &format);
  }
  if (format != IFF_PNG && format != IFF_JFIF_JPEG && format != IFF_WEBP && format != IFF_BMP &&
      format != IFF_PNM && !L_FORMAT_IS_TIFF(format)) {
    throw Error("not a PNG, JPEG, HEIC, WebP, TIFF, BMP, PDF or SVG picture");
  }
  int width = 0;
  int height = 0;
  pixReadHeaderMem(data, bytes.size(), &format, &width, &height, nullptr, nullptr, nullptr);
  check_size(width, height);
  const Image stored(pixReadMem(data, bytes.size()));
  if (!stored) throw Error(kDamaged);
  return Image(pixRemoveColormap(stored.get(), REMOVE_CMAP_BASED_ON_SRC));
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

Picture decode_picture(std::string_view bytes, int longest_side) {
  const Image image = decode(bytes);
  if (!image) throw Error(kDamaged);
  const int side = std::max(pixGetWidth(image.get()), pixGetHeight(image.get()));
  const float pixel_size = std::max(1.0F, static_cast<float>(side) / longest_side);
  Field lightness = field_of(Image(pixConvertTo8(image.get(), 0)), pixel_size);
  if (pixGetSpp(image.get()) == 4) {
    Image opacity(pixGetRGBComponent(image.get(), L_ALPHA_CHANNEL));
    lightness = on_paper(std::move(lightness), field_of(std::move(opacity), pixel_size));
  }
  return {upright(std::move(lightness), bytes), pixel_size};
}

}  // namespace

bool is_picture_name(const Path& file) {
  constexpr std::array kSuffixes = {".png", ".jpg",  ".jpeg", ".webp", ".tif", ".tiff",
                                    ".bmp", ".heic", ".heif", ".avif", ".pdf", ".svg"};
  return std::ranges::count(kSuffixes, suffix_of(file)) > 0;
}

std::vector<Picture> decode_pictures(const Path& name, std::string_view bytes,
                                     int longest_side) try {
  std::vector<Picture> pictures;
  if (!bytes.starts_with("%PDF")) {
    pictures.push_back(decode_picture(bytes, longest_side));
    return pictures;
  }
  for (const PdfPage& page : render_pdf(bytes, longest_side)) {
    Field lightness = decode_picture(page.pgm, longest_side + 1).lightness;
    const float pixel_size = page.width / lightness.width;
    pictures.push_back({std::move(lightness), pixel_size});
  }
  return pictures;
} catch (const Error& error) {
  throw Error(name, error.what());
}

Field on_paper(Field lightness, const Field& opacity) {
  std::vector<float> solid;
  for (std::size_t i = 0; i < opacity.values.size(); ++i) {
    if (opacity.values[i] > 0.9F) solid.push_back(lightness.values[i]);
  }
  if (solid.size() * 50 > opacity.values.size() * 49) return lightness;
  const float lightest = solid.empty() ? 0 : quantile(solid, 0.9F);
  const bool has_paper = !solid.empty() && lightest - quantile(solid, 0.005F) > 0.5F;
  for (std::size_t i = 0; i < opacity.values.size(); ++i) {
    float& value = lightness.values[i];
    value = has_paper ? std::lerp(lightest, value, opacity.values[i]) : 1 - opacity.values[i];
  }
  return lightness;
}

}  // namespace fewfont
