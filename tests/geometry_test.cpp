#include <ft2build.h>
#include FT_FREETYPE_H

#include <numbers>

#include "core/base/random.h"
#include "core/geometry/descriptor.h"
#include "core/geometry/skeleton.h"
#include "input/fonts/font_file.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

void for_each_pixel(const Field& field, const auto& visit) {
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < field.width; ++x) visit(Point{x + 0.5F, y + 0.5F}, field.at(x, y));
  }
}

Outline ring() {
  return {circle({32, 32}, 24), reversed(circle({32, 32}, 14))};
}

TEST(Outline, MeasuresARing) {
  EXPECT_NEAR(area(ring()), kPi * (24 * 24 - 14 * 14), 0.5);
  EXPECT_NEAR(stroke_width(ring()), 10, 0.01);
  EXPECT_NEAR(bounds(ring()).left, 8, 0.01);
  EXPECT_NEAR(bounds(ring()).top, 56, 0.01);
}

TEST(Outline, OrientsPostScriptContours) {
  Outline outline = {reversed(rectangle({0, 0}, {4, 5}))};
  EXPECT_EQ(area(outline), -20);
  orient(outline);
  EXPECT_EQ(area(outline), 20);
}

TEST(Outline, FollowsACubic) {
  // x = 300 t^2 - 200 t^3 and y = 300 t (1 - t) enclose 6000 and peak at 75.
  Contour contour = {{{0, 0}}};
  append_cubic(contour, {0, 100}, {100, 100}, {100, 0}, 0.05F);
  EXPECT_NEAR(area(Outline{contour}), 6000, 6);
  EXPECT_NEAR(bounds({contour}).top, 75, 0.05);
}

TEST(Transform, InverseUndoesIt) {
  const Transform change = {2, 3, 0.4F, {5, -7}};
  EXPECT_LT(length(change.then(change.inverse())({11, 13}) - Point{11, 13}), 1e-4);
}

TEST(DistanceField, IsExactForARing) {
  for_each_pixel(distance_field(ring(), 64, 64, 10), [](Point at, float value) {
    const float exact = 5 - std::abs(length(at - Point{32, 32}) - 19);
    EXPECT_NEAR(value, std::max(exact, -10.0F), 0.04);
  });
}

TEST(DistanceField, IsExactForRectanglesThatLeaveTheFrame) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    const Point centre = {random.between(0, 37), random.between(0, 29)};
    const Point half = {random.between(1, 20), random.between(1, 20)};
    const Field field = distance_field({rectangle(centre - half, centre + half)}, 37, 29, 6);
    for_each_pixel(field, [&](Point at, float value) {
      const Point out = Point{std::abs(at.x - centre.x), std::abs(at.y - centre.y)} - half;
      const float exact = -length({std::max(out.x, 0.0F), std::max(out.y, 0.0F)}) -
                          std::min(std::max(out.x, out.y), 0.0F);
      ASSERT_NEAR(value, std::clamp(exact, -6.0F, 6.0F), 1e-3);
    });
  }
}

TEST(DistanceField, AgreesWithFreeType) {
  constexpr int kPixelsPerEm = 125;
  const Workspace workspace;
  const std::u32string characters = U"ag&R뷁한";
  const Path file = workspace.write("a.ttf", font_of(library_face("NanumMyeongjo"), characters));
  FT_Library freetype = nullptr;
  FT_Face face = nullptr;
  ASSERT_EQ(FT_Init_FreeType(&freetype), 0);
  ASSERT_EQ(FT_New_Face(freetype, file.c_str(), 0, &face), 0);
  FT_Set_Pixel_Sizes(face, 0, kPixelsPerEm);
  for (const char32_t c : characters) {
    ASSERT_EQ(FT_Load_Char(face, c, FT_LOAD_RENDER | FT_LOAD_NO_HINTING), 0);
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const int rows = static_cast<int>(bitmap.rows);
    Transform to_bitmap = Transform::scaling(kPixelsPerEm / 1000.0F);
    to_bitmap.shift = {static_cast<float>(-face->glyph->bitmap_left),
                       static_cast<float>(rows - face->glyph->bitmap_top)};
    const Field field = distance_field(transformed(FontFile(file).glyph(c).outline, to_bitmap),
                                       static_cast<int>(bitmap.width), rows, 0.5F);
    float error = 0;
    for_each_pixel(field, [&](Point at, float value) {
      const int row = rows - 1 - static_cast<int>(at.y);
      const float covered = bitmap.buffer[row * bitmap.pitch + static_cast<int>(at.x)] / 255.0F;
      // A distance gives the coverage exactly only along straight, upright edges.
      EXPECT_NEAR(value + 0.5F, covered, 0.45);
      error += std::abs(value + 0.5F - covered);
    });
    EXPECT_LT(error / field.values.size(), 0.005);
  }
  FT_Done_FreeType(freetype);
}

TEST(Overlaps, AreToldFromHoles) {
  EXPECT_FALSE(has_overlaps(ring(), 1));
  EXPECT_TRUE(has_overlaps({rectangle({0, 4}, {12, 8}), rectangle({4, 0}, {8, 12})}, 1));
}

TEST(Edge, IsTheBorderOfARectangle) {
  const Field marks = edge(distance_field({rectangle({4, 4}, {24, 14})}, 32, 32, 10));
  EXPECT_EQ(std::ranges::count(marks.values, 1.0F), 20 * 10 - 18 * 8);
  EXPECT_EQ(marks.at(4, 8), 1);
  EXPECT_EQ(marks.at(5, 8), 0);
}

TEST(Skeleton, IsTheMiddleOfARing) {
  int count = 0;
  for_each_pixel(skeleton(distance_field(ring(), 64, 64, 10)), [&](Point at, float mark) {
    if (mark == 0) return;
    ++count;
    EXPECT_NEAR(length(at - Point{32, 32}), 19, 1);
  });
  // An eight-connected circle has 4 sqrt(2) r pixels.
  EXPECT_NEAR(count, 4 * std::sqrt(2) * 19, 8);
}

TEST(Skeleton, IsTheAxisOfABar) {
  const Field marks = skeleton(distance_field({rectangle({4, 10}, {60, 19})}, 64, 32, 10));
  for (int x = 10; x < 54; ++x) {
    for (int y = 0; y < 32; ++y) EXPECT_EQ(marks.at(x, y), y == 14 ? 1 : 0);
  }
}

TEST(Descriptor, IgnoresSizeAndPlaceButNotForm) {
  const Descriptor round = describe(ring());
  EXPECT_LT(distance(round, describe(transformed(ring(), {7, 7, 0, {90, -4}}))), 1e-3);
  const Outline frame = {rectangle({0, 0}, {48, 48}), reversed(rectangle({10, 10}, {38, 38}))};
  EXPECT_GT(distance(round, describe(frame)), 0.1);
}

}  // namespace
}  // namespace fewfont
