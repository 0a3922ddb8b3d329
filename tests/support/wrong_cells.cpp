#include "support/wrong_cells.h"

#include "core/geometry/field.h"
#include "input/images/filters.h"

namespace fewfont {
namespace {

constexpr int kSide = 128;
constexpr float kLargestGlyph = 100;  // pixels
constexpr float kFarthestInk = 8;     // pixels, about 1 mm on paper

float size_of(const Outline& outline) {
  const Box box = bounds(outline);
  return std::max(box.width(), box.height());
}

Field centred_field(const Outline& outline, float scale) {
  const Transform to_pixels = Transform::shifting(bounds(outline).centre() * -1)
                                  .then(Transform::scaling(scale))
                                  .then(Transform::shifting({kSide / 2.0F, kSide / 2.0F}));
  return distance_field(transformed(outline, to_pixels), kSide, kSide, kFarthestInk + 1);
}

float stray_share(const Field& ink, const Field& other) {
  float all = 0;
  float stray = 0;
  for (std::size_t i = 0; i < ink.values.size(); ++i) {
    if (ink.values[i] <= 0) continue;
    ++all;
    if (other.values[i] < -kFarthestInk) ++stray;
  }
  return stray / std::max(all, 1.0F);
}

}  // namespace

std::u32string wrong_cells(std::span<const Glyph> read, const Face& face,
                           std::u32string_view written, float share) {
  std::u32string wrong;
  float largest = 0;
  for (const char32_t c : written) {
    largest = std::max(largest, size_of(face.glyph(c).outline));
    if (std::ranges::count(read, c, &Glyph::character) != 1) wrong += c;
  }
  std::vector<const Glyph*> expected;
  std::vector<float> scales;
  for (const Glyph& glyph : read) {
    if (!written.contains(glyph.character)) {
      wrong += glyph.character;
      continue;
    }
    expected.push_back(&glyph);
    scales.push_back(size_of(face.glyph(glyph.character).outline) / size_of(glyph.outline));
  }
  for (const Glyph* glyph : expected) {
    const float scale = kLargestGlyph / largest;
    const Field truth = centred_field(face.glyph(glyph->character).outline, scale);
    const Field found = centred_field(glyph->outline, scale * quantile(scales, 0.5F));
    if (std::max(stray_share(truth, found), stray_share(found, truth)) > share)
      wrong += glyph->character;
  }
  return wrong;
}

}  // namespace fewfont
