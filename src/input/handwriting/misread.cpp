#include "input/handwriting/misread.h"

#include "core/font/lettering.h"
#include "core/text/unicode.h"
#include "input/images/filters.h"

namespace fewfont {

AnnotatedPicture picture_of_page(const Field& darkness) {
  constexpr int kLongestSide = 1600;
  const int step = 1 + std::max(darkness.width, darkness.height) / kLongestSide;
  Field page = averaged(darkness, step, step);
  for (float& value : page.values) value = 1 - value;
  return {std::move(page), {}, 1.0F / step};
}

AnnotatedPicture numbered_picture(const Field& darkness, std::span<const Written> found,
                                  std::u32string_view text, std::span<const Face> library) {
  const int side = std::max(darkness.width, darkness.height);
  const float em = std::max(14.0F, side / 60.0F);
  constexpr Colour kRed = {0.85F, 0.1F, 0.1F};
  AnnotatedPicture picture = picture_of_page(darkness);
  Graphic& numbers = picture.annotations;
  for (std::size_t i = 0; i < found.size(); ++i) {
    Outline frame(1);
    for (const Point corner : found[i].place) frame[0].push_back({corner});
    const Box box = bounds(frame);
    std::u32string label = from_utf8(std::to_string(i + 1) + ' ');
    if (i < text.size()) label += text[i];
    const Point at = {box.left, std::min(box.top + em / 5, darkness.height - em)};
    numbers.push_back({frame, kRed, em / 16});
    numbers.push_back({lettering(library, label, at, em), kRed});
  }
  return picture;
}

}  // namespace fewfont
