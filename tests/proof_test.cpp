#include "output/proof/proof.h"

#include <pugixml.hpp>

#include "core/text/charsets.h"
#include "output/proof/page.h"
#include "output/proof/prose.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Proof, ListsTheLeastCertainLettersThatCanBeDrawn) {
  DraftFont font = finished_font("Roboto", U"HOARaegn", charset("latin-core"));
  font.certainty['k'] = 0.5F;
  font.certainty['&'] = 0.4F;
  for (const char32_t made : {U'ķ', U'ç', U'\u0301'}) font.certainty[made] = 0.1F;
  font.certainty['%'] = 0.45F;
  EXPECT_EQ(least_certain(font, 3), U"&k0");
  EXPECT_THAT(proof_bytes("proof.svg", font, {}), HasSubstr("k U+006B"));
}

TEST(Proof, MarksTheSamplesAndKeepsNamesAsText) {
  DraftFont font = finished_font("Roboto", U"an", charset("ascii"));
  font.family = "<script>&";
  pugi::xml_document page;
  ASSERT_TRUE(page.load_string(proof_bytes("proof.svg", font, {}).c_str()));
  EXPECT_EQ(page.select_node("//text").node().text().get(), font.family);
  EXPECT_EQ(page.select_nodes("//path[@fill]").size(), 2);
  EXPECT_EQ(page.select_nodes("//path").size(), 94);
  EXPECT_THAT(proof_bytes("proof.html", font, {}), testing::Not(HasSubstr("<script")));
}

TEST(Proof, SetsTextThatTheFontHas) {
  EXPECT_THAT(
      words_for(finished_font("Gaegu Regular", U"가", U"맑은아침숲길을걷다짧편지를썼어요,.")),
      Contains(U"숲길을"));
  EXPECT_THAT(words_for(finished_font("Roboto", U"a", U"bc")), testing::ElementsAre(U"abc"));
}

TEST(Proof, IsWrittenBesideTheFontInEachFormat) {
  const Workspace workspace;
  workspace.write("in.ttf", font_of(library_face("Arvo"), U"Hn"));
  const auto generate = [&](const std::string& samples, const std::string& proof) {
    return workspace.fewfont(
        {"generate", samples, "--text", "h", "-o", "out.ttf", "--proof", proof});
  };
  workspace.write("O.png", png_of(picture_of({circle({0, 0}, 40)}, 1)));
  EXPECT_THAT(generate("in.ttf", "proof.doc"), FailsSaying("must end in .html"));
  EXPECT_THAT(generate("O.png", "O.png"), FailsSaying("is also an input"));
  EXPECT_FALSE(std::filesystem::exists(workspace / "out.ttf"));
  ASSERT_THAT(generate("in.ttf", "proof.pdf"), Succeeds());
  EXPECT_THAT(workspace.read("proof.pdf"), StartsWith("%PDF"));
  EXPECT_THAT(proof_bytes("proof.png", finished_font("Roboto", U"a", U"b"), library()),
              StartsWith("\x89PNG"));
}

}  // namespace
}  // namespace fewfont
