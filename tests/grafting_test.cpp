// Putting the samples' own curves on drawn outlines.
#include "core/tracing/crossings.h"
#include "core/tracing/topology.h"
#include "support/drafts.h"
#include "synthesis/grafting/grafter.h"

namespace fewfont {
namespace {

constexpr float kPixel = 11;

/// As a network might draw it: with its corners rounded and its details worn.
Outline blurred(const Outline& outline) {
  const Transform to_pixels = {1 / kPixel, 1 / kPixel, 0, {15, 32}};
  const Field sharp = distance_field(transformed(outline, to_pixels), 128, 128, 3);
  Field field = sharp;
  for (int y = 1; y + 1 < field.height; ++y) {
    for (int x = 1; x + 1 < field.width; ++x) {
      field.at(x, y) = 0;
      for (int i = 0; i < 9; ++i) field.at(x, y) += sharp.at(x + i % 3 - 1, y + i / 3 - 1) / 9;
    }
  }
  return transformed(trace(field, {.convex_radius = 0, .concave_radius = 0}), to_pixels.inverse());
}

Outline grafted(const Outline& drawn, std::span<const Glyph> samples) {
  std::vector<const Glyph*> donors;
  for (const Glyph& sample : samples) donors.push_back(&sample);
  return Grafter(donors, regularity_of(samples, kPixel), kPixel).grafted(drawn);
}

/// How far the truth's edge lies from the outline's, as the root mean square in pixels.
float miss(const Outline& outline, const Outline& truth) {
  constexpr float kZoom = 4;
  const Transform to_field = {kZoom / kPixel, kZoom / kPixel, 0, {60, 128}};
  const Field field = distance_field(transformed(outline, to_field), 512, 512, 3 * kZoom);
  float sum = 0;
  int count = 0;
  for (const Contour& contour : transformed(truth, to_field)) {
    const Ring ring(flatten(contour, 0.05F));
    for (int i = 0; i < ring.size(); ++i) sum += std::pow(value_at(field, ring[i]) / kZoom, 2.0F);
    count += ring.size();
  }
  return std::sqrt(sum / count);
}

TEST(Grafting, GivesALongerStemTheSamplesSquareEnds) {
  const std::vector<Glyph> samples = {{'l', {rectangle({0, 0}, {88, 500})}, 200}};
  const Outline truth = {rectangle({30, 0}, {118, 700})};
  const Outline drawn = blurred(truth);
  const Outline result = grafted(drawn, samples);
  EXPECT_GT(drawn[0].size(), 8);
  EXPECT_EQ(result[0].size(), 4);
  EXPECT_LT(miss(result, truth), 0.15);
}

TEST(Grafting, GivesSerifsAndArchesToOtherLetters) {
  const std::vector<Glyph> samples = glyphs_of("Noto Serif Medium", U"Hn");
  for (const Glyph& truth : glyphs_of("Noto Serif Medium", U"Ihm")) {
    const Outline drawn = blurred(truth.outline);
    const Outline result = grafted(drawn, samples);
    // No sample shows the top of an h.
    const float gain = truth.character == 'h' ? 0.95F : 0.75F;
    EXPECT_LT(miss(result, truth.outline), gain * miss(drawn, truth.outline))
        << static_cast<char>(truth.character);
    EXPECT_LT(result[0].size(), 1.3 * truth.outline[0].size());
  }
}

TEST(Grafting, LeavesAShapeThatNoSampleIsLike) {
  const std::vector<Glyph> samples = {{'l', {rectangle({0, 0}, {88, 500})}, 200}};
  const Outline disc = {circle({300, 300}, 200)};
  EXPECT_LT(miss(grafted(disc, samples), disc), 0.1);
}

TEST(Grafting, KeepsACleanCornerThoughASampleHasARoundOneLikeIt) {
  const Contour rounded = {{{0, 0}},    {{0, 465}},   {{0, 500}, false},
                           {{35, 500}}, {{300, 500}}, {{300, 0}}};
  const Outline square = {rectangle({0, 0}, {300, 500})};
  const Outline result = grafted(square, std::vector<Glyph>{{'l', {rounded}, 400}});
  EXPECT_EQ(result[0].size(), 4);
}

TEST(Grafting, DoesNotSquareAnOvalCounter) {
  const Contour frame = rectangle({0, 0}, {500, 260});
  const std::vector<Glyph> samples = {
      {U'ㅁ', {frame, reversed(rectangle({115, 100}, {385, 160}))}, 600}};
  const Contour oval = transformed({reversed(circle({}, 1))}, {150, 35, 0, {250, 130}})[0];
  EXPECT_LT(miss({grafted({frame, oval}, samples)[1]}, {oval}), 0.15);
}

TEST(Grafting, CarriesARoughEdge) {
  Contour rough;
  for (const float side : {0.0F, 1.0F}) {
    for (int i = 0; i <= 30; ++i)
      rough.push_back({{side * 110 + (i % 2) * 7.0F, side == 0 ? i * 22.0F : (30 - i) * 22.0F}});
  }
  const std::vector<Glyph> samples = {{'l', {rough}, 200}};
  const Outline smooth = {rectangle({0, 0}, {110, 660})};
  EXPECT_NEAR(stroke_width(grafted(smooth, samples)), stroke_width({rough}), 2);
  EXPECT_GT(stroke_width(smooth), stroke_width({rough}) + 3.5F);
}

TEST(Grafting, DoesNotPinchAThinStroke) {
  // The sample's sides would fit either side of the stroke, were it not for their notches.
  const auto notched = [](float width, float depth) {
    return Outline{{{{0, 0}},
                    {{0, 260}},
                    {{depth, 300}},
                    {{0, 340}},
                    {{0, 600}},
                    {{width, 600}},
                    {{width, 340}},
                    {{width - depth, 300}},
                    {{width, 260}},
                    {{width, 0}}}};
  };
  const std::vector<Glyph> samples = {{'l', notched(90, 14), 200}};
  const Outline result = grafted(notched(28, 6), samples);
  EXPECT_GT(value_at(distance_field(result, 28, 600, 20), {14, 300}), 6);
}

TEST(Grafting, PassesOverAVastSampleAndOneWithoutArea) {
  const Outline drawn = blurred({rectangle({30, 0}, {118, 700})});
  const Glyph stem = {'l', {rectangle({0, 0}, {88, 500})}, 200};
  const Glyph vast = {'m', {rectangle({0, 0}, {1e7F, 1e7F})}, 200};
  const Glyph line = {'n', {{{{0, 0}}, {{0, 500}}, {{0, 250}}}}, 200};
  const OutlineRegularity regularity = regularity_of({&stem, 1}, kPixel);
  EXPECT_EQ(Grafter(std::array{&stem, &vast, &line}, regularity, kPixel).grafted(drawn),
            Grafter(std::array{&stem}, regularity, kPixel).grafted(drawn));
}

TEST(Grafting, KeepsPiecesAndHolesAndCrossesNothing) {
  const std::vector<Glyph> samples = glyphs_of("Nanum Pen Script", U"가노뤄밥숲의짧훤");
  for (const Glyph& glyph : glyphs_of("Nanum Pen Script", U"똠맑뷁아은침휑")) {
    const Outline drawn = blurred(glyph.outline);
    const Outline result = grafted(drawn, samples);
    EXPECT_NE(result, drawn);
    EXPECT_EQ(topology_of(result), topology_of(drawn));
    EXPECT_FALSE(has_crossings(result, 0.2F));
    EXPECT_NEAR(area(result) / area(drawn), 1, 0.08);
  }
}

}  // namespace
}  // namespace fewfont
