#include "support/encodings.h"

#include <leptonica/allheaders.h>
#include <zlib.h>

#include "output/tables/bytes.h"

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
