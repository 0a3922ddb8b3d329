#include <map>
#include <numbers>

#include "core/base/random.h"
#include "core/tracing/crossings.h"
#include "core/tracing/regularity.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

using testing::Contains;
using testing::SizeIs;

MATCHER_P2(is_near, point, distance, "") {
  *result_listener << "at " << arg.at.x << ", " << arg.at.y;
  return arg.on_curve && length(arg.at - point) <= distance;
}

Field field_of(const Outline& outline, int side = kFrameSize) {
  return distance_field(outline, side, side, 3);
}

Contour turned(Contour contour, Point centre, float angle) {
  for (Node& node : contour) {
    const Point p = node.at - centre;
    node.at = centre + p * std::cos(angle) + Point{-p.y, p.x} * std::sin(angle);
  }
  return contour;
}

/// The sine of the sharpest turn at a node.
float worst_kink(const Contour& contour) {
  float worst = 0;
  for (std::size_t i = 0; i < contour.size(); ++i) {
    const Point in = contour[i].at - contour[(i + contour.size() - 1) % contour.size()].at;
    const Point out = contour[(i + 1) % contour.size()].at - contour[i].at;
    if (contour[i].on_curve) worst = std::max(worst, std::abs(cross(unit(in), unit(out))));
  }
  return worst;
}

/// In the model's frame.
std::vector<Glyph> framed(const Face& face, std::u32string_view characters) {
  std::vector<Glyph> glyphs;
  for (const char32_t c : characters) {
    const auto [scale, baseline] = face.info().frames[script_of(c)];
    const Outline outline = face.glyph(c).outline;
    const float left = kFrameSize / 2.0F - bounds(outline).centre().x * scale;
    glyphs.push_back({c, transformed(outline, {scale, scale, 0, {left, baseline}})});
  }
  return glyphs;
}

OutlineRegularity manner_in(const char* face, std::u32string_view characters = U"HOARaegn") {
  return regularity_of(framed(library_face(face), characters), 1);
}

TEST(Tracing, GivesARectangleItsFourCornersAtAnyAngle) {
  for (const float angle : {0.0F, 0.3F, 0.785F, 1.2F}) {
    const Contour truth = turned(rectangle({40.3F, 30.6F}, {71.8F, 95.1F}), {64, 64}, angle);
    const Outline traced = trace(field_of({truth}));
    ASSERT_THAT(traced, SizeIs(1));
    EXPECT_THAT(traced[0], SizeIs(4)) << angle;
    for (const Node& corner : truth) EXPECT_THAT(traced[0], Contains(is_near(corner.at, 0.05F)));
  }
}

TEST(Tracing, GivesARingSmoothCurvesBetweenItsExtremes) {
  const Point centre = {63.7F, 60.2F};
  const Outline traced = trace(field_of({circle(centre, 30), reversed(circle(centre, 12))}));
  ASSERT_THAT(traced, SizeIs(2));
  for (const auto& [contour, radius] : {std::pair(traced[0], 30.0F), {traced[1], -12.0F}}) {
    EXPECT_THAT(contour, SizeIs(12));
    EXPECT_LT(worst_kink(contour), 1e-3F);
    for (const Point way : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
      EXPECT_THAT(contour, Contains(is_near(centre + way * radius, 0.4F)));
    EXPECT_NEAR(area(Outline{contour}) / (radius * std::abs(radius)), std::numbers::pi, 0.03);
  }
}

TEST(Tracing, JoinsLinesAndCurvesSmoothly) {
  Field capsule = distance_field({rectangle({60, 30}, {60.01F, 90})}, 128, 128, 12);
  for (float& value : capsule.values) value = 8 - std::abs(value);
  const Contour contour = trace(capsule).at(0);
  EXPECT_LE(contour.size(), 14);
  EXPECT_LT(worst_kink(contour), 1e-3F);
  for (const Point end : {Point{52, 30}, {52, 90}, {68, 30}, {68, 90}})
    EXPECT_THAT(contour, Contains(is_near(end, 1.5F)));
}

TEST(Tracing, KeepsTheWidthOfAHairline) {
  const Outline hairline = {rectangle({60.2F, 20}, {61.4F, 100})};
  EXPECT_NEAR(bounds(trace(field_of(hairline))).width(), 1.2F, 0.05F);
}

TEST(Tracing, DropsSpecksAndPinholes) {
  const Outline dirty = {rectangle({20, 20}, {60, 60}), reversed(circle({40.5F, 40.5F}, 0.7F)),
                         circle({90.5F, 90.5F}, 0.7F)};
  EXPECT_THAT(trace(field_of(dirty)), SizeIs(1));
}

TEST(Tracing, FollowsRealGlyphsWithFewNodes) {
  for (const auto& [name, characters] : {std::pair("Roboto", U"BGQagks38"),
                                         {"Bitter Italic", U"BGQagks38"},
                                         {"Noto Sans CJK SC", U"뷁흙永国"}}) {
    std::size_t ours = 0;
    std::size_t theirs = 0;
    for (const Glyph& glyph : framed(library_face(name), characters)) {
      const Outline traced = trace(field_of(glyph.outline));
      EXPECT_GT(shared_ink(traced, glyph.outline), 0.97F) << name;
      EXPECT_EQ(traced.size(), glyph.outline.size()) << name;
      for (const Contour& contour : traced) {
        ours += contour.size();
        Box nodes;
        for (const Node& node : contour) nodes.include(node.on_curve ? node.at : contour[0].at);
        const Box box = bounds({contour});
        EXPECT_NEAR(nodes.width() + nodes.height(), box.width() + box.height(), 0.2F) << name;
      }
      for (const Contour& contour : glyph.outline) theirs += contour.size();
    }
    EXPECT_LT(ours, 1.4 * theirs) << name;
  }
}

TEST(OutlineRegularity, TellsPrintFromHandwritingAndFindsTheSlant) {
  EXPECT_EQ(manner_in("Roboto").exactness(), 1);
  EXPECT_EQ(manner_in("Roboto").slant, 0);
  EXPECT_GT(manner_in("Roboto").sharp_convex, 0.8F);
  EXPECT_LT(manner_in("Nunito Bold").sharp_convex, 0.3F);
  EXPECT_NEAR(manner_in("Montserrat Alternates Italic").slant, 0.2F, 0.02F);
  EXPECT_LT(manner_in("Nanum Pen Script", U"가노뤄밥숲의짧훤").exactness(), 0.2F);
}

TEST(OutlineRegularity, StraightensAWobblyStemOnlyForAGeometricFace) {
  Contour stem(122);
  for (int i = 0; i <= 60; ++i) {
    const float wobble = 0.012F * i + 0.3F * std::sin(i / 6.0F);
    stem[i].at = {57 + wobble, 32.0F + i};
    stem[121 - i].at = {65 + wobble, 32.0F + i};
  }
  const Field field = field_of({stem});
  const Contour exact = trace(field, manner_in("Roboto").trace_options()).at(0);
  ASSERT_THAT(exact, SizeIs(4));
  for (std::size_t i = 0; i < 4; ++i) {
    const Point side = exact[(i + 1) % 4].at - exact[i].at;
    EXPECT_TRUE(length(side) < 20 || std::abs(side.x) < 1e-3F);
  }
  EXPECT_GT(trace(field, OutlineRegularity().trace_options()).at(0).size(), 8);
}

/// Waves of several lengths, noise, plateaus and, now and then, values that are not numbers.
Field random_field(Random& random) {
  Field field(1 + random.below(70), 1 + random.below(70), random.around_zero(1));
  for (int wave = random.below(6); wave > 0; --wave) {
    const float pace = random.pick(std::array{0.2F, 0.6F, 2.0F});
    const Point way = {random.around_zero(pace), random.around_zero(pace)};
    const float phase = random.between(0, 6);
    for (int y = 0; y < field.height; ++y) {
      for (int x = 0; x < field.width; ++x)
        field.at(x, y) += std::sin(dot(way, Point(x, y)) + phase);
    }
  }
  const float noise = random.pick(std::array{0.0F, 0.1F, 2.0F});
  const bool is_stepped = random.chance(0.2F);
  for (float& value : field.values) {
    value += random.around_zero(noise);
    if (is_stepped) value = std::round(value);
    if (noise > 1 && random.chance(0.01F))
      value = random.pick(std::array{NAN, INFINITY, -INFINITY});
  }
  return field;
}

/// The area in which the winding number is neither 0 nor 1: overlaps, and contours the wrong way.
float miswound_area(const Outline& outline) {
  constexpr float kRowHeight = 0.1F;
  std::map<int, std::multimap<float, int>> rows;
  for (const Contour& contour : outline) {
    const Polygon polygon = flatten(contour, 0.005F);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point a = polygon[i];
      const Point b = polygon[(i + 1) % polygon.size()];
      const auto row_of = [](float y) { return static_cast<int>(std::ceil(y / kRowHeight)); };
      for (int row = row_of(std::min(a.y, b.y)); row < row_of(std::max(a.y, b.y)); ++row) {
        const float share = std::clamp((row * kRowHeight - a.y) / (b.y - a.y), 0.0F, 1.0F);
        rows[row].emplace(lerp(a, b, share).x, b.y > a.y ? 1 : -1);
      }
    }
  }
  float sum = 0;
  for (const auto& [row, crossings] : rows) {
    int winding = 0;
    float last = 0;
    for (const auto& [x, step] : crossings) {
      if (winding < 0 || winding > 1) sum += (x - last) * kRowHeight;
      winding += step;
      last = x;
    }
  }
  return sum;
}

TEST(Tracing, GivesAValidOutlineForAnyField) {
  const std::array choices = {TraceOptions{}, TraceOptions{.tolerance = 0.6F},
                              OutlineRegularity{1, 1, 1, 1, 1, 0.2F}.trace_options(),
                              OutlineRegularity{}.trace_options()};
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Field field = random_field(random);
    const Outline outline = trace(field, random.pick(choices));
    for (const Contour& contour : outline) {
      ASSERT_GE(contour.size(), 3) << seed;
      for (const Node& node : contour) ASSERT_TRUE(std::isfinite(node.at.x + node.at.y)) << seed;
    }
    if (outline.empty()) continue;
    const Box box = bounds(outline);
    ASSERT_GT(std::min({box.left, box.bottom, field.width - box.right, field.height - box.top}), -4)
        << seed;
    ASSERT_GT(area(outline), 0) << seed;
    ASSERT_LT(miswound_area(outline), 0.02F) << seed;
  }
}

TEST(Crossings, AreFoundWithinAndBetweenContours) {
  const Contour bow_tie = {{{50, 0}}, {{60, 10}}, {{60, 0}}, {{50, 10}}};
  const Outline outline = {circle({0, 0}, 10), circle({15, 1}, 10), circle({100, 0}, 10), bow_tie};
  EXPECT_THAT(crossing_contours(outline, 0.1F), testing::ElementsAre(true, true, false, true));
}

}  // namespace
}  // namespace fewfont
