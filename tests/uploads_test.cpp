// What the studio makes of the files that are dropped on it.
#include "input/fonts/font_samples.h"
#include "output/ufo/ufo.h"
#include "platform/zip.h"
#include "support/studio.h"

namespace fewfont {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Uploads : public StudioTest {
 protected:
  static std::string page(std::u32string_view text) {
    Outline line;
    float x = 0;
    for (const char32_t c : text) {
      for (Contour& contour :
           transformed(library_face("Gaegu Regular").glyph(c).outline, Transform::shifting({x, 0})))
        line.push_back(std::move(contour));
      x += 1100;
    }
    return png_of(picture_of(line, 0.15F));
  }

  static std::string filled_template() {
    return read_file(in_project("tests/fixtures/version-1/template.jpg"), kMebibyte);
  }

  static std::vector<std::string> each(const Json& list, const char* key) {
    std::vector<std::string> values;
    for (const Json& item : list) values.push_back(item.at(key));
    return values;
  }
};

TEST_F(Uploads, ACorrectedLabelMovesThePictureToItsBaseline) {
  upload({{"first.png", picture('p')}}, {{"first.png", "P"}});
  EXPECT_NEAR(bounds(samples().at('P').outline).bottom, 0, 30);
  edit({{"kind", "relabel"}, {"character", "P"}, {"label", "p"}});
  EXPECT_EQ(characters(), U"p");
  EXPECT_LT(bounds(samples().at('p').outline).bottom, -120);
}

TEST_F(Uploads, PicturesThatComeOneByOneKeepTheirSizes) {
  for (const char* script : {"hangul", "latin"}) {
    id = call("create").json["id"];
    upload(examples(script));
    const std::map<char32_t, Glyph> together = samples();
    id = call("create").json["id"];
    for (const auto& file : examples(script)) upload({file});
    for (const auto& [character, glyph] : samples())
      EXPECT_EQ(glyph.outline, together.at(character).outline) << as_text(character);
  }
}

TEST_F(Uploads, PicturesOfOtherScalesAreBroughtToOne) {
  upload({{"H.png", picture('H', 0.2F)}});
  upload({{"E.png", picture('E', 0.32F)}});
  EXPECT_NEAR(bounds(samples().at('E').outline).height(),
              bounds(samples().at('H').outline).height(), 40);
}

TEST_F(Uploads, EveryFileOfADropIsUsedOrNamed) {
  const Json reply = upload({{"draft.ttf", font_of(library_face("Arvo"), U"XY")},
                             {"hand/upper/H.png", picture('H')},
                             {"hand/lower/n.png", picture('n')},
                             {"hand/lower/e.png", picture('e')},
                             {"hand/lower/a.png", "a letter to a friend"},
                             {"hand/notes.txt", "Ж"},
                             {"hand/.DS_Store", "x"},
                             {"hand/project.json", R"({"name": "another program's"})"},
                             {"more.zip", zipped("in", {{"E.png", picture('E')}})},
                             {"cut.zip", "PK"},
                             {"source.glyphs", "{}"}});
  EXPECT_EQ(characters(), U"EHXYen");
  EXPECT_EQ(reply["passedOver"], Json::array({"hand/notes.txt", "hand/project.json"}));
  EXPECT_THAT(each(reply["problems"], "path"),
              ElementsAre("cut.zip", "source.glyphs", "hand/lower/a.png"));
  EXPECT_THAT(each(reply["problems"], "cause"), testing::Each(testing::Not(HasSubstr("/"))));
  edit({{"kind", "undo"}});
  EXPECT_EQ(characters(), U"");
}

TEST_F(Uploads, OnlyWhatNeedsATextIsAskedAboutAndGetsIt) {
  const Folder files = {{"1 template.jpg", filled_template()},
                        {"2 page.png", page(U"BCDEFGJK")},
                        {"IMG_0001.png", picture('z')},
                        {"H.png", picture('H')}};
  const Json asked = upload(files)["problems"];
  EXPECT_EQ(characters(), U"AHRa가한");
  ASSERT_THAT(each(asked, "path"), ElementsAre("2 page.png", "IMG_0001.png"));
  EXPECT_EQ(asked[0]["isPage"], true);
  EXPECT_GT(asked[1]["picture"]["width"], 50);

  const Json again = upload(files, {{"2 page.png", "BCD"}, {"IMG_0001.png", " z "}})["problems"];
  ASSERT_THAT(each(again, "cause"), ElementsAre(HasSubstr("8")));
  EXPECT_FALSE(again[0]["picture"]["shapes"].empty());
  EXPECT_TRUE(upload(files, {{"2 page.png", "BCDE\r\n\r\nFGJK"}})["problems"].empty());
  EXPECT_EQ(characters(), U"ABCDEFGHJKRaz가한");
}

TEST_F(Uploads, ANumberedPhotoAmongNamedPicturesIsAPage) {
  const Json reply =
      upload({{"1.png", page(U"BCDEFGJK")}, {"H.png", picture('H')}, {"n.png", picture('n')}});
  EXPECT_THAT(each(reply["problems"], "path"), ElementsAre("1.png"));
  EXPECT_EQ(characters(), U"Hn");
}

TEST_F(Uploads, ASecondFontCoversTheFirstAndSaysSo) {
  upload({{"first.ttf", font_of(library_face("Arvo"), U"AB")}});
  upload({{"second.ttf", font_of(library_face("Roboto"), U"XY")}});
  EXPECT_EQ(characters(), U"XY");
  EXPECT_THAT(state()["uploaded"]["notes"].dump(), HasSubstr("first.ttf: not used"));
  edit({{"kind", "discard"}, {"upload", 1}});
  EXPECT_EQ(characters(), U"AB");
}

TEST_F(Uploads, ItsOwnUfoComesBackZippedOrAsAFolder) {
  upload(examples("latin"));
  set({{"charsets", {"ascii"}}});
  const std::string archive = download("ufoz");
  const Path file = workspace.write("own.ufoz", archive);
  const std::u32string written = characters_of(read_font_samples(file).glyphs);
  EXPECT_GE(written.size(), 94);
  for (const Folder& dropped : {Folder{{"own.ufoz", archive}}, unzipped(file)}) {
    id = call("create").json["id"];
    EXPECT_TRUE(upload(dropped)["problems"].empty());
    EXPECT_EQ(characters(), written);
  }
}

TEST_F(Uploads, ARefusedFileLeavesNothingAndNoneLeavesItsFolder) {
  upload({{"IMG_0001.png", picture('H')}, {"A.png", "a letter to a friend"}, {"..", picture('H')}});
  EXPECT_FALSE(std::filesystem::exists(workspace / "project/uploads"));
  EXPECT_TRUE(std::filesystem::is_empty(storage->scratch()));
  upload({{"../../H.png", picture('H')}});
  EXPECT_TRUE(std::filesystem::exists(workspace / "project/uploads/0/H.png"));
}

}  // namespace

}  // namespace fewfont
