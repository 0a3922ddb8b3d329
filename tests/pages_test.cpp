// Pages of writing and templates, scanned flat. Photos of them are in photos_test.cpp.
#include <leptonica/allheaders.h>

#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/page.h"
#include "input/images/filters.h"
#include "input/images/picture.h"
#include "input/template/code.h"
#include "input/template/layout.h"
#include "input/template/locating.h"
#include "support/encodings.h"
#include "support/photos.h"
#include "support/reading.h"
#include "support/wrong_cells.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Pages : public SampleTest {
 protected:
  void scan(const Path& name, const Field& page) const {
    workspace.write(name, encoded(averaged(page, 2, 2), IFF_JFIF_JPEG));
  }
  void write_page(const Path& name, const std::vector<std::u32string>& rows,
                  Stationery stationery = Stationery::kPlain) {
    scan(name, written_page(rows, {face}, stationery, random));
  }

  const Face& face = library_face("Noto Sans CJK SC");
  Random random{1};
};

TEST_F(Pages, KeepThePartsOfACharacterTogether) {
  for (const std::u32string text : {U"ia%b:\"j=", U"川小永八心三", U"이를에그니요"}) {
    write_page("page.jpg", {text}, Stationery::kLined);
    EXPECT_EQ(to_utf8(wrong_cells(read("page.jpg", {text}).glyphs, face, distinct(text), 0)), "");
  }
}

TEST_F(Pages, MayHaveALetterWhoseStrokesDoNotMeet) {
  const Face broken({}, {{'H',
                          {rectangle({0, 0}, {70, 700}), rectangle({170, 300}, {480, 370}),
                           rectangle({480, 0}, {550, 700})}},
                         {'O', {circle({350, 350}, 350), reversed(circle({350, 350}, 280))}}});
  scan("page.jpg", written_page({U"OHOOH"}, {broken}, Stationery::kPlain, random));
  EXPECT_EQ(to_utf8(wrong_cells(read("page.jpg", {U"OHOOH"}).glyphs, broken, U"HO", 0)), "");
}

TEST_F(Pages, MayRepeatACharacterAndSpaceTheirText) {
  write_page("page.jpg", {U"HOAH", U"aegn"}, Stationery::kBoxes);
  EXPECT_EQ(
      to_utf8(wrong_cells(read("page.jpg", {U"H O A H\na e g n"}).glyphs, face, U"AHOaegn", 0)),
      "");
}

TEST_F(Pages, MayBeWrittenWithAVeryThickPen) {
  const Outline bars = {rectangle({0, 0}, {60, 200}), rectangle({60, 0}, {150, 60}),
                        rectangle({260, 0}, {320, 200})};
  workspace.write("page.png", png_of(picture_of(bars, 1)));
  const Samples samples = read("page.png", {U"LI"});
  EXPECT_GT(shared_shape(samples.glyphs.at(0).outline, {bars[2]}), 0.9);
}

TEST_F(Pages, MayBeDimOrHaveAFingersShadow) {
  const Field page = written_page({U"HOARaegn"}, {face, 0.5F}, Stationery::kSquared, random);
  for (const auto& [radius, exposure] : {std::pair{70.0F, 1.0F}, {1250.0F, 0.8F}}) {
    Field shaded = page;
    for (int y = 0; y < page.height; ++y) {
      for (int x = 0; x < page.width; ++x) {
        const float beyond = length(Point(x, y) - Point{900, 1500}) - radius;
        shaded.at(x, y) *= exposure * std::clamp(0.5F + beyond / 120, 0.5F, 1.0F);
      }
    }
    scan("page.jpg", shaded);
    EXPECT_EQ(to_utf8(wrong_cells(read("page.jpg", {U"HOARaegn"}).glyphs, face, U"AHORaegn", 0)),
              "");
  }
}

TEST_F(Pages, MayBeLightOnDark) {
  Field board = written_page({U"HOARaegn"}, {face}, Stationery::kPlain, random);
  for (float& value : board.values) value = 1.1F - value;
  scan("page.jpg", board);
  EXPECT_EQ(to_utf8(wrong_cells(read("page.jpg", {U"HOARaegn"}).glyphs, face, U"AHORaegn", 0)), "");
}

TEST_F(Pages, TakeTheirTextsInTheOrderOfTheirNumbers) {
  write_page("in/page 10.jpg", {U"aegn"});
  write_page("in/page 2.jpg", {U"HOARK"});
  EXPECT_EQ(characters_of(read("in", {U"HOARK", U"aegn"}).glyphs), U"AHKORaegn");
}

TEST_F(Pages, ThatDisagreeWithTheirTextAreShownNumbered) {
  write_page("page.jpg", {U"HOARaegn"});
  EXPECT_THAT(refusal("page.jpg"), HasSubstr("looks like a page of writing"));
  EXPECT_THAT(refusal("page.jpg", {U"HOARaegnx"}),
              HasSubstr("found 8 characters on the page, but the text has 9"));
  EXPECT_THAT(refusal("page.jpg", {U"OARaegnH"}), HasSubstr("do not look like"));
  EXPECT_THAT(workspace.fewfont({"generate", "page.jpg", "--says", "HOA", "-o", "out.ttf"}),
              FailsSaying("found 8 characters on the page, but the text has 3; out-found.png"));
  EXPECT_TRUE(workspace.read("out-found.png").starts_with("\x89PNG"));
  EXPECT_FALSE(std::filesystem::exists(workspace / "out.ttf"));
}

using Templates = Pages;

TEST_F(Templates, NeedNoTextEvenUnderTheNameOfACharacter) {
  scan("1.jpg", filled_template(U"AHORaegn", U"AHOegn", {face}, random));
  const Samples samples = read("1.jpg");
  EXPECT_EQ(to_utf8(wrong_cells(samples.glyphs, face, U"AHOegn", 0)), "");
  EXPECT_THAT(samples.notes, testing::ElementsAre(testing::EndsWith("these boxes are empty: Ra")));
}

TEST_F(Templates, NameACharacterInTheWrongBox) {
  std::vector<Glyph> glyphs;
  for (const char32_t c : std::u32string_view(U"AHORXaegn"))
    glyphs.push_back({c, face.glyph(c == 'X' ? 'O' : c).outline});
  scan("sheet.jpg", filled_template(U"AHORXaegn", U"AHORXaegn", {Face({}, glyphs)}, random));
  EXPECT_THAT(read("sheet.jpg").notes, Contains(testing::EndsWith("check them in the font: X")));
}

TEST_F(Templates, AreRefusedWithACornerHidden) {
  Field page = filled_template(U"AHOR", U"AHOR", {face}, random);
  for (int y = 0; y < page.height / 6; ++y) std::fill_n(&page.at(0, y), page.width / 6, 1);
  scan("sheet.jpg", page);
  EXPECT_THAT(refusal("sheet.jpg"), HasSubstr("all four corner squares"));
}

TEST_F(Templates, ArePrintedOnEitherPaperAndSayWhichTheyAre) {
  if (!has_checker("pdftoppm")) GTEST_SKIP() << "pdftoppm is not installed";
  for (const auto& [paper, aspect] : {std::pair{"a4", 210 / 297.0}, {"letter", 8.5 / 11}}) {
    ASSERT_THAT(
        workspace.fewfont({"template", "--text", "한 a永a", "--paper", paper, "-o", "t.pdf"}),
        Succeeds());
    const std::vector<Picture> pages = decode_pictures("t.pdf", workspace.read("t.pdf"), 1500);
    ASSERT_EQ(pages.size(), 1);
    EXPECT_NEAR(pages[0].lightness.width / 1500.0, aspect, 0.002);
    const Field darkness = without_lighting(pages[0].lightness).darkness;
    EXPECT_EQ(locate_sheet(darkness, find_markers(darkness)).value().characters, U"a永한");
  }
  EXPECT_THAT(refusal("t.pdf"), HasSubstr("nothing is written in the template's boxes"));
  EXPECT_THAT(
      workspace.fewfont({"template", "--text", to_utf8(charset("latin-core")), "-o", "t.pdf"}),
      FailsSaying("do not fit on one template"));
}

TEST(TemplateCode, GivesItsCharactersOrNothing) {
  Random random(3);
  int decoded = 0;
  for (int round = 0; round < 60; ++round) {
    std::u32string characters;
    for (int i = 0; i < 20; ++i) characters += static_cast<char32_t>(0xAC00 + random.below(11172));
    characters = distinct(characters);
    Field squares = encode_characters(characters);
    for (float& value : squares.values) value += random.around_zero(0.5F + round / 60.0F) - 0.5F;
    const std::optional<std::u32string> read = decode_characters(squares);
    EXPECT_EQ(read.value_or(characters), characters);
    decoded += read ? 1 : 0;
  }
  EXPECT_GT(decoded, 10);
  EXPECT_LT(decoded, 60);
}

}  // namespace
}  // namespace fewfont
