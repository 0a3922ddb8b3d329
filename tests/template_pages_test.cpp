// Which characters a template of several pages asks for, and reading them back.
#include <set>

#include "core/text/charsets.h"
#include "core/text/han_components.h"
#include "core/text/hangul.h"
#include "input/fonts/font_file.h"
#include "input/template/characters.h"
#include "support/photos.h"
#include "support/specimens.h"
#include "support/workspace.h"

namespace fewfont {
namespace {

std::u32string on_pages(const std::string& set, std::size_t count) {
  std::u32string all;
  for (const std::u32string& page : template_pages({&set, 1}, U"", count)) {
    EXPECT_LE(page.size(), 42);
    all += page;
  }
  EXPECT_EQ(distinct(all).size(), all.size());
  return distinct(all);
}

TEST(TemplatePages, ThreeShowEveryJamo) {
  const std::u32string syllables = on_pages("hangul", 3);
  EXPECT_EQ(syllables.size(), 126);
  EXPECT_TRUE(std::ranges::includes(syllables, on_pages("hangul", 1)));
  for (const JamoPlace place : {kInitial, kVowel, kFinal}) {
    std::set<int> shown;
    for (const char32_t c : syllables) shown.insert(jamo_of(c)[place]);
    EXPECT_EQ(shown.size(), kJamoCounts[place]);
  }
}

TEST(TemplatePages, ThreeShowAComponentOfMostHanCharacters) {
  std::set<int> shown;
  for (const char32_t c : on_pages("gb2312", 3)) {
    for (const HanComponent& component : components_of(c)) shown.insert(component.number);
  }
  const auto has_one = [&](char32_t c) {
    return std::ranges::any_of(components_of(c),
                               [&](const HanComponent& one) { return shown.contains(one.number); });
  };
  EXPECT_GT(std::ranges::count_if(charset("gb2312"), has_one), 0.8 * 6763);
}

TEST(TemplatePages, AnAlphabetComesLettersFirstAndRunsOut) {
  EXPECT_TRUE(std::ranges::includes(on_pages("latin-core", 2), std::u32string_view(U"09AZaz")));
  EXPECT_EQ(on_pages("ascii", 12), charset("ascii"));
}

TEST(TemplatePages, TheCommandWritesThatMany) {
  const Workspace workspace;
  ASSERT_THAT(workspace.fewfont({"template", "--charset", "hangul", "--pages", "3", "-o", "a.pdf"}),
              Succeeds());
  EXPECT_THAT(workspace.read("a.pdf"), testing::HasSubstr("/Count 3"));
  EXPECT_THAT(workspace.fewfont({"template", "--pages", "13", "-o", "b.pdf"}),
              FailsSaying("--pages"));
}

TEST(TemplatePages, PhotosOfThreeGiveAFontOfAllTheirSyllables) {
  const Workspace workspace;
  const Face& hand = library_face("Gaegu Regular");
  Random random(1);
  const std::string set = "hangul";
  std::vector<std::string> command = {"generate", "--text", "글꼴", "-o", "out.ttf"};
  for (const std::u32string& page : template_pages({&set, 1}, U"", 3)) {
    command.push_back(
        workspace.write("page " + std::to_string(command.size()) + ".jpg",
                        photographed(filled_template(page, page, {hand}, random), {}, random)));
  }
  const Outcome outcome = workspace.fewfont(command);
  ASSERT_THAT(outcome, Succeeds());
  EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr(".jpg")));  // as a note would
  const FontFile font(workspace / "out.ttf");
  const auto likeness = [&](char32_t c) {
    return shared_shape(font.glyph(c).outline, hand.glyph(c).outline);
  };
  const auto scale = [&](char32_t c) {
    return bounds(font.glyph(c).outline).height() / bounds(hand.glyph(c).outline).height();
  };
  for (const char32_t c : on_pages(set, 3)) {
    EXPECT_GT(likeness(c), 0.65);
    // Each photo is taken from another distance.
    EXPECT_NEAR(scale(c) / scale(U'한'), 1, 0.1);
  }
  EXPECT_GT(likeness(U'글') + likeness(U'꼴'), 1);
}

}  // namespace
}  // namespace fewfont
