#include "platform/desktop/tiff_reader.h"

#include <tiffio.h>

#include <array>
#include <span>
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

/// A file in memory, for libtiff to read.
struct MemoryFile {
  std::string_view bytes;
  toff_t at = 0;

  TIFF* open() {
    return TIFFClientOpen(
        "", "r", this, read, read, seek, [](thandle_t) { return 0; },
        [](thandle_t file) { return toff_t{of(file).bytes.size()}; }, map,
        [](thandle_t, void*, toff_t) {});
  }

 private:
  static MemoryFile& of(thandle_t file) { return *static_cast<MemoryFile*>(file); }

  static tmsize_t read(thandle_t file, void* out, tmsize_t count) {
    auto& [bytes, at] = of(file);
    const std::size_t copied =
        at < bytes.size() ? bytes.copy(static_cast<char*>(out), count, at) : 0;
    at += copied;
    return static_cast<tmsize_t>(copied);
  }

  static toff_t seek(thandle_t file, toff_t offset, int from) {
    auto& [bytes, at] = of(file);
    const toff_t end_or_start = from == SEEK_END ? bytes.size() : 0;
    return at = offset + (from == SEEK_CUR ? at : end_or_start);
  }

  /// Unless it is mapped, uncompressed tiles of most sizes are refused.
  static int map(thandle_t file, void** start, toff_t* size) {
    *start = const_cast<char*>(of(file).bytes.data());
    *size = of(file).bytes.size();
    return 1;
  }
};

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
  MemoryFile file{bytes};
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(file.open(), TIFFClose);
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
