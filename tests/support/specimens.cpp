#include "support/specimens.h"

#include <leptonica/allheaders.h>

#include <numbers>

#include "output/tables/truetype.h"
#include "platform/pack_file.h"

namespace fewfont {

Contour rectangle(Point low, Point high) {
  return {{low}, {{low.x, high.y}}, {high}, {{high.x, low.y}}};
}

Contour circle(Point centre, float radius) {
  constexpr int kArcs = 24;
  const float step = 2 * std::numbers::pi_v<float> / kArcs;
  Contour contour;
  for (int i = 0; i < kArcs; ++i) {
    const Point direction = {std::cos(i * step), -std::sin(i * step)};
    contour.push_back({centre + direction * (radius / std::cos(step / 2)), false});
  }
  return contour;
}

Contour reversed(Contour contour) {
  std::ranges::reverse(contour);
  return contour;
}

const std::vector<Face>& library() {
  static const std::vector<Face> faces = read_pack(in_project("models/library.pack"));
  return faces;
}

const Face& library_face(std::string_view name) {
  return face_named(library(), name);
}

std::string font_of(std::vector<Glyph> glyphs, int units_per_em) {
  DraftFont font;
  font.units_per_em = units_per_em;
  font.family = "Specimen";
  font.glyphs = std::move(glyphs);
  std::ranges::sort(font.glyphs, {}, &Glyph::character);
  return to_truetype(font);
}

std::string font_of(const Face& face, std::u32string_view characters) {
  const float scale = 1000 / face.info().units_per_em;
  std::vector<Glyph> glyphs;
  for (const char32_t c : characters) {
    const Glyph glyph = face.glyph(c);
    glyphs.push_back(
        {c, transformed(glyph.outline, Transform::scaling(scale)), glyph.advance * scale});
  }
  return font_of(std::move(glyphs));
}

std::string png_of(const Field& lightness) {
  PIX* image = pixCreate(lightness.width, lightness.height, 8);
  for (int y = 0; y < lightness.height; ++y) {
    for (int x = 0; x < lightness.width; ++x) {
      pixSetPixel(image, x, lightness.height - 1 - y, std::lround(255 * lightness.at(x, y)));
    }
  }
  l_uint8* data = nullptr;
  std::size_t size = 0;
  pixWriteMemPng(&data, &size, image, 0);
  std::string bytes(data, data + size);
  lept_free(data);
  pixDestroy(&image);
  return bytes;
}

Field picture_of(const Outline& outline, float scale) {
  constexpr float kMargin = 12;
  const Outline scaled = transformed(outline, Transform::scaling(scale));
  const Box box = bounds(scaled);
  Field picture = distance_field(
      transformed(scaled, Transform::shifting({kMargin - box.left, kMargin - box.bottom})),
      static_cast<int>(box.width() + 2 * kMargin), static_cast<int>(box.height() + 2 * kMargin),
      0.5F);
  for (float& value : picture.values) value = 0.5F - value;
  return picture;
}

float shared_ink(const Outline& a, const Outline& b) {
  constexpr int kSide = 256;
  Outline both = a;
  both.insert(both.end(), b.begin(), b.end());
  const Box box = bounds(both);
  const Transform to_pixels =
      Transform::shifting({-box.left, -box.bottom})
          .then(Transform::scaling(kSide / std::max(box.width(), box.height())));
  return shared_ink(distance_field(transformed(a, to_pixels), kSide, kSide, 1),
                    distance_field(transformed(b, to_pixels), kSide, kSide, 1));
}

float shared_shape(const Outline& a, const Outline& b) {
  const auto standard = [](const Outline& outline) {
    const Box box = bounds(outline);
    return transformed(
        outline,
        Transform::shifting(box.centre() * -1).then(Transform::scaling(100 / box.height())));
  };
  return shared_ink(standard(a), standard(b));
}

}  // namespace fewfont
