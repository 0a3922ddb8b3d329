// What a font says of its owners and its terms, by where its glyphs came from.
#include "core/text/charsets.h"
#include "input/fonts/font_file.h"
#include "input/fonts/ufo_source.h"
#include "output/formats.h"
#include "support/drafts.h"
#include "synthesis/network/model_file.h"

namespace fewfont {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kUnderOfl = "is licensed under the SIL Open Font License";

Terms commercial() {
  return {.copyright = "© A Foundry", .licence = "For one computer.", .licence_url = "about:terms"};
}

class Licensing : public testing::Test {
 protected:
  void write_sample(const std::string& name, std::u32string_view characters, Terms terms) const {
    DraftFont font = finished_font("Arvo", characters, U"");
    font.family = "Sample Sans";
    font.terms = std::move(terms);
    workspace.write(name, to_bytes(font, FontFormat::kTrueType));
  }

  /// The terms of the font made from in.ttf.
  Terms generate(std::vector<std::string> options = {}, const std::string& text = "é") {
    options.insert(options.begin(), {"generate", "in.ttf", "--text", text, "-o", "out.ttf"});
    const Outcome outcome = workspace.fewfont(options);
    EXPECT_THAT(outcome, Succeeds());
    said = outcome.output;
    return FontFile(workspace / "out.ttf").terms();
  }

  void write_model(const std::string& licences) const {
    TensorFile model = read_model_file(in_project("models/model.safetensors"));
    model.metadata["licences"] = licences;
    workspace.write("own.safetensors", to_safetensors(model));
  }

  Workspace workspace;
  std::string said;
};

TEST_F(Licensing, FollowsTheModelAndTheContent) {
  write_sample("in.ttf", U"HOARaegn", {});
  write_sample("content.ttf", charset("ascii"), commercial());
  const Terms shipped = generate({}, "B");
  EXPECT_THAT(shipped.licence, HasSubstr(kUnderOfl));
  EXPECT_EQ(shipped.licence_url, kOflUrl);

  const Terms mixed = generate({"--content", "content.ttf"}, "B");
  EXPECT_EQ(mixed.licence, kOflCondition);
  EXPECT_EQ(mixed.stated_licence(), "");
  EXPECT_THAT(mixed.copyright, HasSubstr("© A Foundry"));
  EXPECT_THAT(said, HasSubstr("Sample Sans Regular is not known to be under the OFL"));

  write_model("other");
  EXPECT_EQ(generate({"--content", "content.ttf", "--model", "own.safetensors"}, "B").licence, "");
  EXPECT_THAT(said, Not(HasSubstr("OFL")));
  ASSERT_THAT(workspace.fewfont({"dataset", "content.ttf", "-o", "own.pack"}), Succeeds());
  EXPECT_EQ(generate({"--library", "own.pack", "--model", "own.safetensors"}, "B").licence, "");
  write_model("OFL-1.1");
  EXPECT_THAT(generate({"--model", "own.safetensors"}, "B").licence, HasSubstr(kUnderOfl));
}

TEST_F(Licensing, LeavesAFontWithoutGeneratedGlyphsToItsOwner) {
  write_sample("in.ttf", U"HOARaegn", {});
  const Terms own = generate({"--copyright", "© Me & <Co>", "--designer", "나"}, "H");
  EXPECT_EQ(own.copyright, "© Me & <Co>\nMade with fewfont.");
  EXPECT_EQ(own.designer, "나");
  EXPECT_EQ(own.licence + own.licence_url, "");
  write_sample("in.ttf", U"HOARaegn", commercial());
  const Terms theirs = generate({}, "H");
  EXPECT_EQ(theirs.licence, commercial().licence);
  EXPECT_EQ(theirs.licence_url, commercial().licence_url);
}

TEST_F(Licensing, IsNeverSplitInAnExtendedFont) {
  write_sample("in.ttf", charset("ascii"), commercial());
  const Terms terms = generate({"--designer", "Me"});
  EXPECT_EQ(terms.licence, commercial().licence + '\n' + std::string(kOflCondition));
  EXPECT_EQ(terms.licence_url, commercial().licence_url);
  EXPECT_EQ(terms.designer, "Me");
  EXPECT_THAT(terms.copyright,
              StartsWith("© A Foundry\nAdded glyphs: Made with fewfont.\nDraws on"));
  EXPECT_THAT(said, HasSubstr("in.ttf is not known to be under the OFL"));
  EXPECT_THAT(said, HasSubstr(kOflUrl));

  write_sample("in.ttf", charset("ascii"), {.licence = "SIL Open Font License 1.1"});
  EXPECT_EQ(generate().licence, "SIL Open Font License 1.1");
  EXPECT_THAT(said, Not(HasSubstr("OFL")));
}

TEST_F(Licensing, CarriesTheEmbeddingLimitsOver) {
  write_sample("in.ttf", U"HOARaegn", {.embedding = 0x2});
  EXPECT_EQ(generate().embedding, 0x2);
  EXPECT_THAT(said, HasSubstr("in.ttf says in its fsType that it may not be changed"));
  ASSERT_THAT(workspace.fewfont({"generate", "in.ttf", "--text", "B", "-o", "a.ufo"}), Succeeds());
  EXPECT_EQ(read_ufo(workspace / "a.ufo").facts.terms.embedding, 0x2);

  write_sample("in.ttf", charset("ascii").substr(0, 60), {.embedding = 0x108});
  write_sample("content.ttf", charset("ascii"), {.embedding = 0x4});
  EXPECT_EQ(generate({"--content", "content.ttf"}, "z").embedding, 0x104);
}

TEST_F(Licensing, WarnsWhileTheReservedNameIsInUse) {
  write_sample("in.ttf", charset("ascii"),
               {.licence = "Open Font License, with Reserved Font Name"});
  for (const std::vector<std::string>& options : std::vector<std::vector<std::string>>{
           {}, {"--family", "SampleSans Pro"}, {"--no-extend", "--family", "Sample Sans"}}) {
    generate(options);
    EXPECT_THAT(said, HasSubstr("reserves the name \"Sample Sans\""));
  }
  generate({"--family", "Another"});
  EXPECT_THAT(said, Not(HasSubstr("reserves")));
}

TEST(Terms, ReserveANameInAnySpelling) {
  for (const char* text :
       {"with Reserved Font Name \"A\"", "with reserved\nfont names A, B",
        "with Reseved Font Name A", "All rights reserved, with Reserved FontName 'A'",
        "with Reserved Name A", "with RFN A"}) {
    EXPECT_TRUE(Terms{.copyright = text}.reserves_name()) << text;
    EXPECT_TRUE(Terms{.licence = text}.reserves_name()) << text;
  }
  for (const char* text :
       {"All rights reserved. Name: A", "without Reserved Font Names", "no Reserved Font Name",
        "\"Reserved Font Name\" refers to any names. None may use the Reserved Font Name(s)",
        "Made with fewfont.\nDraws on B, with Reserved Font Name B"})
    EXPECT_FALSE(Terms{.copyright = text}.reserves_name()) << text;
}

}  // namespace
}  // namespace fewfont
