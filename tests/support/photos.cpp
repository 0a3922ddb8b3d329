#include "support/photos.h"

#include <leptonica/allheaders.h>

#include <numbers>

#include "core/font/lettering.h"
#include "input/images/filters.h"
#include "input/images/quad.h"
#include "input/template/layout.h"
#include "input/template/printing.h"
#include "support/canvas.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

constexpr float kPixelsPerMillimetre = 9;
constexpr float kDegree = std::numbers::pi_v<float> / 180;

/// Painted in millimetres from the bottom left.
Field a4_page(const CanvasWork& work) {
  const Point size = kA4 * kPixelsPerMillimetre;
  return painted_field(static_cast<int>(size.x), static_cast<int>(size.y), [&](cairo_t* canvas) {
    cairo_scale(canvas, kPixelsPerMillimetre, -kPixelsPerMillimetre);
    cairo_translate(canvas, 0, -kA4.y);
    work(canvas);
  });
}

/// The glyphs, scaled alike so that the largest is `size` across or high.
std::vector<Outline> outlines_of(const Face& face, std::u32string_view text, float size) {
  std::vector<Outline> outlines;
  float largest = 0;
  for (const char32_t c : text) {
    const Box box = bounds(outlines.emplace_back(face.glyph(c).outline));
    largest = std::max({largest, box.width(), box.height()});
  }
  for (Outline& outline : outlines)
    outline = transformed(std::move(outline), Transform::scaling(size / largest));
  return outlines;
}

void write(cairo_t* canvas, const Outline& outline, Point shift, const Hand& hand, Random& random) {
  cairo_set_source_rgba(canvas, 0, 0, 0, hand.darkness * random.between(0.85F, 1.1F));
  fill(canvas, transformed(outline, Transform::shifting(shift)));
}

void write_in(cairo_t* canvas, const Outline& outline, const Box& box, const Hand& hand,
              Random& random) {
  const Point astray = Point{random.around_zero(0.05F), random.around_zero(0.05F)} * box.width();
  write(canvas, outline, box.centre() - bounds(outline).centre() + astray, hand, random);
}

void rule(cairo_t* canvas, Stationery stationery, Random& random) {
  const int pitch = stationery == Stationery::kSquared ? 5 : 8;
  for (int at = 0; at < kA4.y; at += pitch) {
    cairo_rectangle(canvas, 0, at, kA4.x, 0.2);
    if (stationery == Stationery::kSquared || at == 2 * pitch)
      cairo_rectangle(canvas, at, 0, 0.2, kA4.y);
  }
  cairo_set_source_rgba(canvas, 0, 0, 0, random.between(0.15F, 0.45F));
  cairo_fill(canvas);
}

std::string jpeg_of(const Field& lightness, int quality) {
  PIX* image = pixCreate(lightness.width, lightness.height, 32);
  l_uint32* pixel = pixGetData(image);
  for (int y = lightness.height - 1; y >= 0; --y) {
    for (int x = 0; x < lightness.width; ++x) {
      const float value = 255 * std::clamp(lightness.at(x, y), 0.0F, 1.0F);
      composeRGBPixel(static_cast<int>(value), static_cast<int>(0.97F * value),
                      static_cast<int>(0.9F * value), pixel++);
    }
  }
  l_uint8* data = nullptr;
  std::size_t size = 0;
  pixWriteMemJpeg(&data, &size, image, quality, 0);
  std::string bytes(data, data + size);
  lept_free(data);
  pixDestroy(&image);
  return bytes;
}

Point rotated(Point point, float angle) {
  return Point{std::cos(angle), std::sin(angle)} * point.x +
         Point{-std::sin(angle), std::cos(angle)} * point.y;
}

}  // namespace

Field written_page(const std::vector<std::u32string>& rows, const Hand& hand, Stationery stationery,
                   Random& random) {
  const bool boxed = stationery == Stationery::kBoxes || stationery == Stationery::kGrid;
  std::u32string text;
  for (const std::u32string& row : rows) text += row;
  const std::vector<Outline> outlines = outlines_of(hand.face, text, boxed ? 13 : 11);
  return a4_page([&](cairo_t* canvas) {
    if (stationery == Stationery::kLined || stationery == Stationery::kSquared)
      rule(canvas, stationery, random);
    if (boxed) fill(canvas, lettering(library(), U"My own font", {70, 275}, 12));
    auto outline = outlines.begin();
    for (Point pen = {20, 240}; const std::u32string& row : rows) {
      for (const char32_t c : row) {
        if (boxed) {
          const float side = stationery == Stationery::kGrid ? 22 : 19;
          const Box box = {pen.x, pen.y, pen.x + side, pen.y + side};
          cairo_set_source_rgb(canvas, 0.1, 0.1, 0.1);
          cairo_set_line_width(canvas, 0.3);
          cairo_rectangle(canvas, pen.x, pen.y, side, side);
          cairo_stroke(canvas);
          const Point label = stationery == Stationery::kGrid ? Point{1.5F, 18} : Point{8, -3.5F};
          fill(canvas, lettering(library(), {&c, 1}, pen + label, 3));
          write_in(canvas, *outline++, box, hand, random);
          pen.x += 22;
        } else {
          const Box box = bounds(*outline);
          write(canvas, *outline++, pen + Point{-box.left, random.around_zero(1)}, hand, random);
          pen.x += box.width() + random.between(5, 9);
        }
      }
      pen = {20, pen.y - (stationery == Stationery::kGrid ? 22 : 24)};
    }
  });
}

Field filled_template(std::u32string_view characters, std::u32string_view written, const Hand& hand,
                      Random& random) {
  const float side = sheet::cell_box(0, characters.size()).width();
  const std::vector<Outline> outlines = outlines_of(hand.face, written, 0.72F * side);
  return a4_page([&](cairo_t* canvas) {
    paint(canvas, template_page(characters, kA4, library()));
    cairo_translate(canvas, (kA4.x - sheet::kSize.x) / 2, (kA4.y - sheet::kSize.y) / 2);
    for (std::size_t i = 0; i < written.size(); ++i) {
      const std::size_t box =
          characters.find(written[i]) + std::ranges::count(written.substr(0, i), written[i]);
      write_in(canvas, outlines[i], sheet::cell_box(box, characters.size()), hand, random);
    }
  });
}

std::string photographed(const Field& sheet, const Camera& camera, Random& random) {
  const float turn = random.between(-camera.most_turn, camera.most_turn) * kDegree;
  const float tilt = random.between(0, camera.most_tilt) * kDegree;
  const float axis = random.between(0, 360) * kDegree;
  const bool lies_sideways = std::abs(std::sin(turn)) > 0.71F;
  Field photo(camera.longest_side, camera.longest_side * 3 / 4, 0);
  if (!lies_sideways) std::swap(photo.width, photo.height);
  const Point middle = {photo.width / 2.0F, photo.height / 2.0F};
  const Point half = {sheet.width / 2.0F, sheet.height / 2.0F};

  // The camera steps back until the whole sheet is in view.
  const float focal_length = random.between(0.7F, 1) * camera.longest_side;
  const float fill = random.between(0.8F, 0.98F);
  float distance = half.y;
  const auto is_in_view = [&](Point corner) {
    const Point at = rotated(corner, turn - axis);
    const Point seen = rotated(Point{at.x, at.y * std::cos(tilt)}, axis) *
                       (focal_length / (distance + at.y * std::sin(tilt)));
    return std::abs(seen.x) < fill * middle.x && std::abs(seen.y) < fill * middle.y;
  };
  while (!std::ranges::all_of(corners_of({-half.x, -half.y, half.x, half.y}), is_in_view))
    distance *= 1.01F;
  const std::array to_axis = {rotated({1, 0}, -axis), rotated({0, 1}, -axis)};
  const std::array to_sheet = {rotated({1, 0}, axis - turn), rotated({0, 1}, axis - turn)};
  const Point slope = rotated({1, 0}, tilt);

  const Point bend =
      Point{random.around_zero(1.5F), random.around_zero(1.5F)} * kPixelsPerMillimetre;
  const float table = random.between(0.1F, 0.65F);
  Field grain(400, 30, 0);
  for (float& value : grain.values) value = random.between(0.75F, 1.25F);
  const float exposure = random.between(0.65F, 0.95F);
  const Point falloff = rotated({random.between(0, 0.2F) / middle.y, 0}, random.between(0, 7));
  const Point hand = {random.between(0, photo.width), random.between(0, photo.height)};
  const float shadow_radius = random.between(0.15F, 0.4F) * camera.longest_side;
  const float shadow_edge = random.between(0.01F, 0.1F) * camera.longest_side;
  const float shadow_depth = random.between(0.2F, 0.55F);
  for (int y = 0; y < photo.height; ++y) {
    for (int x = 0; x < photo.width; ++x) {
      const Point pixel = {x + 0.5F, y + 0.5F};
      const Point ray = to_axis[0] * (pixel.x - middle.x) + to_axis[1] * (pixel.y - middle.y);
      const float up = ray.y * distance / (focal_length * slope.x - ray.y * slope.y);
      Point at =
          to_sheet[0] * (ray.x * (distance + up * slope.y) / focal_length) + to_sheet[1] * up;
      const Point share = {at.x / half.x, at.y / half.y};
      at = at + Point{bend.x * (1 - share.y * share.y), bend.y * (1 - share.x * share.x)};
      const float surface =
          std::abs(at.x) < half.x && std::abs(at.y) < half.y
              ? 0.08F + 0.92F * value_at(sheet, at + half)
              : table * value_at(grain, {400 * pixel.x / photo.width, 30 * pixel.y / photo.height});
      const float shade =
          std::clamp((shadow_radius - length(pixel - hand)) / shadow_edge, 0.F, 1.F);
      photo.at(x, y) =
          surface * exposure * (1 + dot(falloff, pixel - middle)) * (1 - shadow_depth * shade);
    }
  }
  // From 0.7 to 1.6 pixels of deviation in a photo of three megapixels, and to 3.2 in one of
  // twelve.
  photo = blurred(std::move(photo),
                  1 + static_cast<int>(random.below(camera.longest_side > 3000 ? 3 : 2)));
  const float noise = random.between(0.01F, 0.04F);
  for (float& value : photo.values) value += random.between(-noise, noise);
  return jpeg_of(photo, static_cast<int>(random.between(50, 92)));
}

}  // namespace fewfont
