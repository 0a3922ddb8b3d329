// UFO sources, fonts and text files as input.
#include <format>

#include "core/text/unicode.h"
#include "output/formats.h"
#include "support/drafts.h"
#include "support/reading.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class Sources : public SampleTest {
 protected:
  /// Each glyph is named for its letter, and has this inside its outline.
  void write_ufo(const std::map<char, std::string>& outlines) const {
    std::string contents;
    for (const auto& [name, outline] : outlines) {
      contents += std::format("<key>{0}</key><string>{0}.glif</string>", name);
      workspace.write(
          std::format("in.ufo/glyphs/{}.glif", name),
          std::format(
              "<glyph><advance width='600'/><unicode hex='{:04X}'/><outline>{}</outline></glyph>",
              name, outline));
    }
    workspace.write("in.ufo/metainfo.plist", "<plist/>");
    workspace.write("in.ufo/glyphs/contents.plist", "<plist><dict>" + contents + "</dict></plist>");
  }

  const std::string bowl =
      "<contour><point x='400' y='400'/><point x='0' y='400'/><point x='0' y='0' type='curve'/>"
      "<point x='400' y='0' type='line'/></contour>";
};

TEST_F(Sources, UfosHaveCubicsComponentsAndEmptyGlyphs) {
  write_ufo({{'a', bowl},
             {'b', "<component base='a' xScale='-1' yScale='2' xOffset='500'/>"},
             {'c', ""}});
  const Samples samples = read("in.ufo");
  ASSERT_EQ(characters_of(samples.glyphs), U"ab");
  // That cubic encloses three fifths of the square on its ends.
  EXPECT_NEAR(area(samples.glyphs[0].outline), 96000, 300);
  EXPECT_NEAR(area(samples.glyphs[1].outline), 192000, 600);
  EXPECT_NEAR(bounds(samples.glyphs[1].outline).left, 100, 0.01);
  EXPECT_EQ(samples.glyphs[0].advance, 600);
}

TEST_F(Sources, OurOwnFormatsAreReadBack) {
  const DraftFont draft = finished_font("Arvo", U"HOae", U"é");
  for (const char* name : {"in.ufo", "in.ttf", "in.otf", "in.woff2"}) {
    write_font(workspace / name, draft);
    const Samples samples = read(name);
    EXPECT_GE(samples.glyphs.size(), 5);
    for (const Glyph& glyph : samples.glyphs) {
      EXPECT_GT(shared_ink(glyph.outline, draft.find(glyph.character)->outline), 0.96) << name;
      EXPECT_NEAR(glyph.advance, draft.find(glyph.character)->advance, 0.5) << name;
    }
  }
}

TEST_F(Sources, BrokenUfosNameTheFile) {
  std::map<char, std::string> doubling = {{'a', bowl}};
  for (char name = 'b'; name < 'p'; ++name)
    doubling[name] = std::format("<component base='{0:c}'/><component base='{0:c}'/>", name - 1);
  const std::vector<std::pair<std::map<char, std::string>, const char*>> cases = {
      {{{'a', "<contour>"}}, "a.glif: the XML is cut off"},
      {{{'a', "<component base='z'/>"}}, "a.glif: its component z is not in the font"},
      {{{'a', "<component base='a'/>"}}, "a.glif: its components contain themselves"},
      {{{'a', "<contour><point x='1e30'/></contour>"}}, "a.glif: x is out of range"},
      {{{'a', bowl}, {'b', "<component base='a' xScale='900000'/>"}},
       "b.glif: a component is out of range"},
      {doubling, "limit of 30,000 points"},
      {{{'a', ""}}, "no character of the font has ink"}};
  for (const auto& [outlines, cause] : cases) {
    write_ufo(outlines);
    EXPECT_THAT(refusal("in.ufo"), HasSubstr(cause));
  }
  std::filesystem::remove(workspace / "in.ufo/glyphs/a.glif");
  EXPECT_THAT(refusal("in.ufo"), HasSubstr("a.glif: the UFO lacks this file"));
}

TEST_F(Sources, TextFilesGiveOneFontHoweverTheyAreSaved) {
  workspace.write("in.ttf", font_of(library_face("Arvo"), U"H"));
  const auto generate = [&](const std::string& text) {
    workspace.write("text.txt", text);
    return workspace.fewfont({"generate", "in.ttf", "--text-file", "text.txt", "-o", "out.ttf"});
  };
  ASSERT_THAT(generate("é가\n"), Succeeds());
  const std::string clean = workspace.read("out.ttf");
  for (const std::string& text : {"\xEF\xBB\xBFé\t가\r\n"s, "e\u0301\u1100\u1161"s,
                                  "\xFF\xFE\xE9\0\0\xAC\r\0\n\0"s, "\xFE\xFF\0\xE9\xAC\0"s}) {
    ASSERT_THAT(generate(text), Succeeds());
    EXPECT_TRUE(workspace.read("out.ttf") == clean) << text;
  }
  for (const std::string& text : {"\xB0\xA1"s, "a\0b\0"s})
    EXPECT_THAT(generate(text), FailsSaying("text.txt: the text is not UTF-8"));
}

}  // namespace
}  // namespace fewfont
