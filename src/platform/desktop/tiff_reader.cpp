#include "platform/desktop/tiff_reader.h"

#include <tiffio.h>

#include <array>
#include <span>
#include <sstream>
#include <tiffio.hxx>
#include <vector>

namespace fewfont {
namespace {

/// libtiff's own routine for 16 bits of grey drops the alpha.
void put_deep_grey_and_alpha(TIFFRGBAImage* image, std::uint32_t* out, std::uint32_t /*x*/,
                             std::uint32_t /*y*/, std::uint32_t width, std::uint32_t height,
                             std::int32_t in_skip, std::int32_t out_skip, unsigned char* bytes) {
  const auto* in = reinterpret_cast<const std::uint16_t*>(bytes);
  const std::ptrdiff_t stride = image->samplesperpixel;
  for (; height > 0; --height, in += stride * in_skip, out += out_skip) {
    for (std::uint32_t i = 0; i < width; ++i, in += stride) {
      const unsigned alpha = in[1] >> 8U;
      const unsigned grey = TIFFGetR(image->BWmap[in[0] >> 8U][0]);
      *out++ = 0x010101 * grey | alpha << 24U;
    }
  }
}

StoredImage decode_page(TIFF* tiff) {
  TIFFRGBAImage image{};
  std::array<char, 1024> cause{};
  if (TIFFRGBAImageBegin(&image, tiff, /*stop at an error*/ 1, cause.data()) == 0)
    throw Error("the TIFF's colour format or compression cannot be read; save it as PNG");
  const std::unique_ptr<TIFFRGBAImage, decltype(&TIFFRGBAImageEnd)> open(&image, TIFFRGBAImageEnd);
  image.req_orientation = image.orientation;  // it would mirror a picture that it should turn
  const bool is_grey =
      image.photometric == PHOTOMETRIC_MINISBLACK || image.photometric == PHOTOMETRIC_MINISWHITE;
  if (is_grey && image.bitspersample == 16 && image.alpha != 0 && image.isContig != 0 &&
      image.samplesperpixel > 1)
    image.put.contig = put_deep_grey_and_alpha;
  Pix pix = new_pix(image.width, image.height, 32);
  const std::span pixels(pixGetData(pix.get()), std::size_t{image.width} * image.height);
  if (TIFFRGBAImageGet(&image, pixels.data(), image.width, image.height) == 0)
    throw Error(kDamagedPicture);
  // It multiplies colours by their alpha, and leaves greys as they are stored.
  const bool is_multiplied = !is_grey || image.alpha == EXTRASAMPLE_ASSOCALPHA;
  for (l_uint32& pixel : pixels) {
    const unsigned alpha = TIFFGetA(pixel);
    pixel = unmultiplied(TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel),
                         is_multiplied ? alpha : 255) >>
                8U << 8U |
            alpha;
  }
  pixSetSpp(pix.get(), image.alpha != 0 ? 4 : 3);
  return {std::move(pix), image.orientation};
}

}  // namespace

void decode_tiff(std::string_view bytes, const std::function<void(StoredImage)>& use) {
  [[maybe_unused]] static const auto quiet =
      std::pair(TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr));
  std::istringstream stream{std::string(bytes)};
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
      TIFFStreamOpen("", static_cast<std::istream*>(&stream)), TIFFClose);
  if (!tiff) throw Error(kDamagedPicture);
  std::vector<std::uint64_t> pages;
  for (;;) {
    std::uint32_t kind = 0;
    TIFFGetField(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
    if (pages.empty() || (kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0)
      pages.push_back(TIFFCurrentDirOffset(tiff.get()));
    if (pages.size() > kMostPagesInFile)
      throw Error(std::format("the TIFF has more than the limit of {} pages", kMostPagesInFile));
    if (TIFFLastDirectory(tiff.get()) != 0) break;
    if (TIFFReadDirectory(tiff.get()) == 0) throw Error(kDamagedPicture);
  }
  for (const std::uint64_t page : pages) {
    if (TIFFSetSubDirectory(tiff.get(), page) == 0) throw Error(kDamagedPicture);
    use(decode_page(tiff.get()));
  }
}

}  // namespace fewfont
