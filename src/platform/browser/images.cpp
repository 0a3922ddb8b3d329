#include "platform/images.h"

#include <format>
#include <sstream>

#include "core/base/error.h"
#include "core/base/random.h"
#include "platform/browser/page.h"

namespace fewfont {

/// The page answers with a line that starts with "!" and gives the cause or, for each picture, with
/// a line of its measures and then its planes: a byte for each pixel, from the top row down.
std::vector<DecodedImage> decode_images(std::string_view bytes, int longest_side) {
  const std::string answer =
      from_page(std::format("picture {} {}", longest_side, stable_hash(bytes)), bytes);
  if (answer.starts_with('!')) throw Error(answer.substr(1));
  std::vector<DecodedImage> images;
  for (std::size_t at = 0; at < answer.size();) {
    const std::size_t end = answer.find('\n', at);
    DecodedImage& image = images.emplace_back();
    int width = 0;
    int height = 0;
    bool has_opacity = false;
    std::istringstream(answer.substr(at, end - at)) >> width >> height >> image.pixel_size >>
        has_opacity;
    at = end + 1;
    const auto plane = [&] {
      Field field(width, height, 0);
      for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x)
          field.at(x, y) = static_cast<float>(static_cast<unsigned char>(answer[at++])) / 255;
      }
      return field;
    };
    image.lightness = plane();
    if (has_opacity) image.opacity = plane();
  }
  return images;
}

}  // namespace fewfont
