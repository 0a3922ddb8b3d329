// Fonts whose small letters have the shapes of capitals.
#include "pipeline/typeface/small_capitals.h"

#include "core/text/unicode.h"
#include "finishing/styling/restyler.h"
#include "pipeline/resource_files.h"
#include "pipeline/typeface/typeface.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

/// Four capitals, and four more as small letters of that size.
std::vector<Glyph> small_caps(std::string_view face, float scale) {
  std::vector<Glyph> glyphs = glyphs_of(face, U"AHOR");
  for (const Glyph& capital : glyphs_of(face, U"AEGN")) {
    glyphs.push_back({to_small(capital.character),
                      transformed(capital.outline, Transform::scaling(scale)),
                      capital.advance * scale});
  }
  return glyphs;
}

DraftFont font_from(std::vector<Glyph> samples, std::u32string_view characters) {
  static const Model model = read_model(shipped_model());
  return Typeface({model, library()}, {std::move(samples), SampleFont{1000}})
      .font(characters, {}, {});
}

TEST(SmallCapitals, AreToldFromSmallLetters) {
  for (const char* face : {"Roboto", "Noto Serif Medium", "Fira Sans Italic", "Nanum Pen Script"}) {
    EXPECT_TRUE(are_small_capitals(small_caps(face, 0.75F), library())) << face;
    EXPECT_FALSE(are_small_capitals(glyphs_of(face, U"HOARaegn"), library())) << face;
  }
  EXPECT_FALSE(are_small_capitals(glyphs_of("Roboto", U"Hcosx"), library()));
}

TEST(SmallCapitals, AreReducedCapitals) {
  const DraftFont font = font_from(small_caps("Roboto", 0.75F), U"BEbhi");
  const Box capital = bounds(glyphs_of("Roboto", U"H")[0].outline);
  for (const Glyph& truth : glyphs_of("Roboto", U"BHI")) {
    const Outline& made = font.find(to_small(truth.character))->outline;
    EXPECT_GT(shared_shape(made, truth.outline), 0.85);
    EXPECT_NEAR(bounds(made).top, 0.75F * capital.top, 6);
  }
  EXPECT_GT(shared_ink(font.find('E')->outline, glyphs_of("Roboto", U"E")[0].outline), 0.97);
}

TEST(SmallCapitals, KeepTheWeightOfTheSmallSamples) {
  std::vector<Glyph> samples = glyphs_of("Roboto", U"AHOR");
  const Restyler bolder({.weight = 125}, samples, 1000);
  for (const Glyph& glyph : small_caps("Roboto", 0.75F)) {
    if (glyph.character >= 'a') samples.push_back(bolder.restyled(glyph));
  }
  const DraftFont font = font_from(samples, U"hn");
  EXPECT_NEAR(stroke_width(font.find('h')->outline) / stroke_width(font.find('n')->outline), 1,
              0.08);
}

}  // namespace
}  // namespace fewfont
