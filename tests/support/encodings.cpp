#include "support/encodings.h"

#include <leptonica/allheaders.h>
#include <tiffio.h>

#include <zlib.h>
#include <map>

#include "output/tables/bytes.h"
#include "support/workspace.h"

namespace fewfont {

std::string encoded(const Field& lightness, int format, const Field& opacity) {
  PIX* image = pixCreate(lightness.width, lightness.height, 32);
  const auto level = [](float value) {
    return static_cast<int>(255 * std::clamp(value, 0.0F, 1.0F));
  };
  l_uint32* pixel = pixGetData(image);
  for (int y = lightness.height - 1; y >= 0; --y) {
    for (int x = 0; x < lightness.width; ++x) {
      const int grey = level(lightness.at(x, y));
      composeRGBAPixel(grey, grey, grey, opacity.values.empty() ? 255 : level(opacity.at(x, y)),
                       pixel++);
    }
  }
  pixSetSpp(image, opacity.values.empty() ? 3 : 4);
  if (format == IFF_TIFF_G4) {
    PIX* colours = image;
    image = pixConvertTo1(colours, 128);
    pixDestroy(&colours);
  }
  l_uint8* data = nullptr;
  std::size_t size = 0;
  pixWriteMem(&data, &size, image, format);
  std::string bytes(data, data + size);
  lept_free(data);
  pixDestroy(&image);
  return bytes;
}

std::string tiff_of(std::span<const Field> pages, TiffLayout layout) {
  const Workspace workspace;
  TIFF* tiff = TIFFOpen((workspace / "a.tif").c_str(), "w");
  for (const Field& page : pages) {
    // One tile or strip holds it all, and a tile's sides are multiples of 16.
    const int width = layout.is_tiled ? (page.width + 15) / 16 * 16 : page.width;
    const int height = layout.is_tiled ? (page.height + 15) / 16 * 16 : page.height;
    std::map<int, int> tags = {{TIFFTAG_IMAGEWIDTH, page.width},
                               {TIFFTAG_IMAGELENGTH, page.height},
                               {TIFFTAG_BITSPERSAMPLE, layout.bits},
                               {TIFFTAG_SAMPLESPERPIXEL, layout.has_alpha ? 2 : 1},
                               {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                               {TIFFTAG_ORIENTATION, layout.orientation}};
    if (layout.is_tiled) tags.insert({{TIFFTAG_TILEWIDTH, width}, {TIFFTAG_TILELENGTH, height}});
    for (const auto& [tag, value] : tags) TIFFSetField(tiff, tag, value);
    const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
    if (layout.has_alpha) TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
    std::string data;
    for (int i = 0; i < width * height; ++i) {
      const float value =
          page.at(std::min(i % width, page.width - 1), std::max(page.height - 1 - i / width, 0));
      if (layout.has_alpha) data.append(layout.bits / 8, 0);
      data.append(layout.bits / 8,
                  static_cast<char>(std::lround(255 * (layout.has_alpha ? 1 - value : value))));
    }
    (layout.is_tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, 0, data.data(),
                                                                     std::ssize(data));
    TIFFWriteDirectory(tiff);
  }
  TIFFClose(tiff);
  return workspace.read("a.tif");
}

std::string deep_bmp_of(const Field& lightness, bool has_bit_fields) {
  const int start = has_bit_fields ? 66 : 54;
  std::vector<int> words = {
      0, 0, start, 40, lightness.width, lightness.height, 0x200001, has_bit_fields ? 3 : 0, 0,
      0, 0, 0,     0};
  if (has_bit_fields) words.insert(words.end(), {0xFF, 0xFF00, 0xFF0000});
  for (const float value : lightness.values)
    words.push_back(0x010101 * static_cast<int>(std::lround(255 * value)));
  return "BM" + std::string(reinterpret_cast<const char*>(words.data()), 4 * words.size());
}

std::string with_orientation(const std::string& jpeg, int orientation) {
  Bytes block;
  block.append("Exif").u16(0).append("MM").u16(42).u32(8);
  block.u16s({1, 0x112, 3}).u32(1).u16s({orientation, 0}).u32(0);
  return Bytes().u16s({0xFFD8, 0xFFE1, block.size() + 2}).append(block.data()).data() +
         jpeg.substr(2);
}

std::string raw_png(int width, int height, int depth, int colour_type, const std::string& rows,
                    const std::vector<std::pair<std::string, std::string>>& chunks) {
  const auto octets = [](const std::string& s) { return reinterpret_cast<const Bytef*>(s.data()); };
  std::string filtered;
  const std::size_t stride = rows.size() / height;
  for (std::size_t at = 0; at < rows.size(); at += stride)
    filtered += '\0' + rows.substr(at, stride);
  uLongf size = compressBound(filtered.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, octets(filtered), filtered.size());
  Bytes png;
  png.append("\x89PNG\r\n\x1A\n");
  const auto add = [&](const std::string& tag, const std::string& data) {
    const std::string both = tag + data;
    png.u32(std::ssize(data))
        .append(both)
        .u32(static_cast<std::int64_t>(crc32(0, octets(both), both.size())));
  };
  add("IHDR", Bytes().u32(width).u32(height).u8(depth).u8(colour_type).u8(0).u16(0).data());
  for (const auto& [tag, data] : chunks) add(tag, data);
  add("IDAT", packed.substr(0, size));
  add("IEND", "");
  return png.data();
}

}  // namespace fewfont
