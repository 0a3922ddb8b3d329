#include "core/base/random.h"
#include "core/text/unicode.h"
#include "finishing/styling/offset.h"
#include "finishing/styling/restyler.h"
#include "input/fonts/font_file.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

/// In an em of 1000.
std::vector<Glyph> glyphs_of(std::string_view face, std::u32string_view characters) {
  std::vector<Glyph> glyphs;
  const float scale = 1000 / library_face(face).info().units_per_em;
  for (const char32_t c : characters) {
    const Glyph glyph = library_face(face).glyph(c);
    glyphs.push_back(
        {c, transformed(glyph.outline, Transform::scaling(scale)), glyph.advance * scale});
  }
  return glyphs;
}

TEST(Offset, KeepsCornersSharpInsideAndOut) {
  const auto frame = [](Point by) {
    return Outline{rectangle(Point{0, 0} - by, Point{500, 400} + by),
                   reversed(rectangle(Point{120, 100} + by, Point{380, 300} - by))};
  };
  for (const Point by : {Point{30, 15}, Point{-30, -15}}) {
    const Outline moved = offset(frame({}), by, 5);
    ASSERT_EQ(moved.size(), 2);
    // Rounded corners would be 390 square units away.
    EXPECT_NEAR(area(moved), area(frame(by)), 100);
    EXPECT_GT(shared_ink(moved, frame(by)), 0.995);
  }
}

TEST(Offset, GrowsACircleByTheDistance) {
  EXPECT_GT(shared_ink(offset({circle({0, 0}, 100)}, {25, 25}, 5), {circle({0, 0}, 125)}), 0.99);
}

TEST(Offset, MeasuresStemsAndBarsApart) {
  const Outline ring = {rectangle({0, 0}, {600, 700}), reversed(rectangle({90, 30}, {510, 670}))};
  const Point widths = stroke_widths({&ring, 1}, 5);
  EXPECT_NEAR(widths.x, 90, 1);
  EXPECT_NEAR(widths.y, 30, 1);
}

TEST(Restyler, ChangesStemsByTheWeightAndKeepsHeightAndBearings) {
  const std::vector<Glyph> samples = glyphs_of("Roboto", U"HOARaegn");
  const Glyph stem = glyphs_of("Roboto", U"I").front();
  const Box before = bounds(stem.outline);
  for (const float weight : {60.0F, 130.0F, 180.0F}) {
    const Glyph changed = Restyler({.weight = weight}, samples, 1000).restyled(stem);
    const Box box = bounds(changed.outline);
    EXPECT_NEAR(100 * box.width() / before.width(), weight, 4);
    EXPECT_NEAR(box.bottom, before.bottom, 2);
    EXPECT_NEAR(box.top, before.top, 3);
    EXPECT_NEAR(box.left, before.left, 2);
    EXPECT_NEAR(changed.advance - box.right, stem.advance - before.right, 2);
  }
}

TEST(Restyler, SlantsWidensAndSpacesExactly) {
  const Glyph stem = {'I', {rectangle({100, 0}, {200, 600})}, 300};
  const Restyler restyler({.width = 120, .slant = 10, .spacing = 5}, {&stem, 1}, 1000);
  const Glyph changed = restyler.restyled(stem);
  EXPECT_FLOAT_EQ(changed.advance, 410);
  EXPECT_NEAR(area(changed.outline), 120 * 600, 1);
  EXPECT_NEAR(bounds(changed.outline).width(), 120 + 600 * 0.17633, 0.1);
  EXPECT_NEAR(bounds(changed.outline).centre().x, 205, 0.1);
  EXPECT_EQ(restyler.advance(0), 0);
}

TEST(Restyler, ThinningKeepsAHairlineAndTheGlyphWithinItsAdvance) {
  const Glyph slab = {'I', {rectangle({0, 0}, {200, 700})}, 200};
  const Contour stem_with_arm = {{{0, 0}},    {{0, 700}},   {{200, 700}}, {{200, 40}},
                                 {{480, 40}}, {{480, 700}}, {{500, 700}}, {{500, 0}}};
  const Glyph changed =
      Restyler({.weight = 60}, {&slab, 1}, 1000).restyled({'U', {stem_with_arm}, 500});
  const Box box = bounds(changed.outline);
  EXPECT_NEAR(box.left, 0, 2);
  EXPECT_NEAR(box.right, changed.advance, 2);
  EXPECT_TRUE(std::ranges::any_of(changed.outline.front(), [&](const Node& node) {
    return node.at.x > box.right - 30 && node.at.y > 650;
  }));
}

TEST(Restyler, NoStylingBreaksAStroke) {
  const auto pieces = [](const Outline& outline) {
    return std::ranges::count_if(outline, [](const Contour& c) { return area(Outline{c}) > 0; });
  };
  Random random(7);
  for (int turn = 0; turn < 40; ++turn) {
    const Face& face = random.pick(library());
    std::vector<Glyph> glyphs(6);
    for (Glyph& glyph : glyphs) glyph = face.glyph(random.pick(face.characters()));
    Styling styling;
    for (const Slider& slider : kSliders)
      styling.*slider.value = random.between(slider.least, slider.most);
    const Restyler restyler(styling, glyphs, face.info().units_per_em);
    for (const Glyph& glyph : glyphs) {
      SCOPED_TRACE(face.info().name + ' ' + describe_character(glyph.character));
      const Outline changed = restyler.restyled(glyph).outline;
      EXPECT_GT(area(changed), 0);
      EXPECT_LE(pieces(changed), pieces(glyph.outline));
    }
  }
}

TEST(Sliders, ReachSamplesGeneratedGlyphsAndTheSpace) {
  const Workspace workspace;
  std::vector<Glyph> glyphs = glyphs_of("Roboto", U"AHORaegn");
  glyphs.insert(glyphs.begin(), {' ', {}, 250});
  workspace.write("in.ttf", font_of(glyphs));
  ASSERT_THAT(workspace.fewfont({"generate", "in.ttf", "--text", "B", "-o", "plain.ttf"}),
              Succeeds());
  ASSERT_THAT(workspace.fewfont({"generate", "in.ttf", "--text", "B", "-o", "bold.ttf", "--weight",
                                 "150", "--slant", "-5", "--spacing", "10"}),
              Succeeds());
  const FontFile plain(workspace / "plain.ttf");
  const FontFile bold(workspace / "bold.ttf");
  for (const char32_t c : {U'H', U'B'}) {
    EXPECT_NEAR(stroke_width(bold.glyph(c).outline) / stroke_width(plain.glyph(c).outline), 1.5,
                0.1);
    EXPECT_GT(bold.glyph(c).advance, plain.glyph(c).advance + 100);
  }
  EXPECT_GT(bold.glyph(' ').advance, plain.glyph(' ').advance + 100);
}

TEST(Sliders, RefuseValuesOutOfRange) {
  for (const char* weight : {"700", "1.3", "nan"}) {
    EXPECT_THAT(Workspace().fewfont({"generate", in_project("examples/latin"), "-o", "out.ttf",
                                     "--weight", weight}),
                FailsSaying("the weight must be from 60 to 180"));
  }
}

}  // namespace
}  // namespace fewfont
