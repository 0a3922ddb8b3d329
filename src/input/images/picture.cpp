#include "input/images/picture.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/error.h"
#include "input/images/filters.h"

namespace fewfont {
namespace {

void flatten_opacity(Field& lightness, const Field& opacity) {
  std::vector<float> solid;
  for (std::size_t i = 0; i < opacity.values.size(); ++i) {
    if (opacity.values[i] > 0.9F) solid.push_back(lightness.values[i]);
  }
  if (solid.size() * 50 > opacity.values.size() * 49) return;
  const float lightest = solid.empty() ? 0 : quantile(solid, 0.9F);
  const bool has_paper = !solid.empty() && lightest - quantile(solid, 0.005F) > 0.5F;
  // Beside dark ink, what is pale is a guide or a highlight, as it would be on paper.
  const bool is_dark = !solid.empty() && lightest < 0.5F;
  for (std::size_t i = 0; i < opacity.values.size(); ++i) {
    float& value = lightness.values[i];
    const float ground = has_paper ? lightest : 1;
    value = std::lerp(ground, has_paper || is_dark ? value : 0, opacity.values[i]);
  }
}

}  // namespace

bool is_picture_name(const Path& file) {
  constexpr std::array kSuffixes = {".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tif", ".tiff",
                                    ".bmp", ".gif", ".heic", ".heif", ".avif", ".pdf", ".svg"};
  return std::ranges::count(kSuffixes, suffix_of(file)) > 0;
}

std::vector<Picture> decode_pictures(const Path& name, std::string_view bytes,
                                     int longest_side) try {
  std::vector<Picture> pictures;
  for (DecodedImage& image : decode_images(bytes, longest_side))
    pictures.push_back(on_paper(std::move(image)));
  return pictures;
} catch (const Error& error) {
  throw Error(name, error.what());
}

Picture on_paper(DecodedImage image) {
  if (image.opacity) flatten_opacity(image.lightness, *image.opacity);
  return {std::move(image.lightness), image.pixel_size};
}

}  // namespace fewfont
