// The main job, through the command line and with the shipped model.
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

constexpr std::u32string_view kLatinSamples = U"HOARaegn";
constexpr std::u32string_view kHangulSamples = U"가노뤄밥숲의짧훤";

class Generate : public testing::Test {
 protected:
  Generate() { write_font("Arvo", kLatinSamples); }

  void write_font(const char* face, std::u32string_view characters) const {
    workspace.write("in.ttf", font_of(library_face(face), characters));
  }

  Outcome generate(const std::string& samples, std::vector<std::string> options) const {
    options.insert(options.begin(), {"generate", samples, "-o", "out.ttf"});
    return workspace.fewfont(options);
  }

  void expect_inked(std::u32string_view characters) const {
    const FontFile font(workspace / "out.ttf");
    const std::u32string mapped = font.characters();
    for (const char32_t c : characters) {
      ASSERT_TRUE(std::ranges::binary_search(mapped, c)) << describe_character(c);
      ASSERT_GT(area(font.glyph(c).outline), 100) << describe_character(c);
    }
  }

  void expect_installable(const std::string& language) const {
    const Outcome listed =
        workspace.run({in_project(".env/bin/fc-query"), "--format", "|%{lang}|", "out.ttf"});
    EXPECT_THAT(listed.output, HasSubstr('|' + language + '|'));
    if (!has_checker("ots-sanitize")) GTEST_SKIP() << "ots-sanitize is not installed";
    EXPECT_THAT(workspace.run({"ots-sanitize", "out.ttf"}), Succeeds());
  }

  Workspace workspace;
};

TEST_F(Generate, MakesLatinCoreFromLatinSamplesAndKeepsThem) {
  ASSERT_THAT(generate("in.ttf", {}), Succeeds());
  expect_inked(charset("latin-core"));
  const FontFile in(workspace / "in.ttf");
  const FontFile out(workspace / "out.ttf");
  for (const char32_t c : kLatinSamples) {
    EXPECT_EQ(out.glyph(c).outline, in.glyph(c).outline);
    EXPECT_EQ(out.glyph(c).advance, in.glyph(c).advance);
  }
  EXPECT_GT(out.glyph(' ').advance, 150);
  expect_installable("de");
}

TEST_F(Generate, MakesKorean) {
  write_font("Gaegu Regular", kHangulSamples);
  ASSERT_THAT(generate("in.ttf", {"--charset", "hangul-2350"}), Succeeds());
  expect_inked(charset("hangul-2350") + charset("ascii"));
  expect_installable("ko");
}

TEST_F(Generate, BringsTheContentNearerToTheStyle) {
  // The content is a sans and the samples are a slab serif.
  const std::u32string targets = U"BDEFKLMPThkmpru";
  workspace.write("content.ttf", font_of(library_face("Roboto"), charset("ascii")));
  ASSERT_THAT(generate("in.ttf", {"--content", "content.ttf", "--text", to_utf8(targets)}),
              Succeeds());
  const FontFile out(workspace / "out.ttf");
  float before = 0;
  float after = 0;
  for (const char32_t c : targets) {
    const Outline truth = library_face("Arvo").glyph(c).outline;
    before += shared_shape(library_face("Roboto").glyph(c).outline, truth) / targets.size();
    after += shared_shape(out.glyph(c).outline, truth) / targets.size();
  }
  // The shipped model gains 0.19 here; the rest is room for rounding on other instruction sets.
  EXPECT_GT(after, before + 0.18);
  EXPECT_GT(after, 0.65);
}

TEST_F(Generate, FindsTheBaselineOfPictures) {
  // Its licence keeps it out of the library, whose own faces would be placed too easily.
  const Path file = "/usr/share/fonts/opentype/urw-base35/C059-Roman.otf";
  if (!has_packaged_file(file)) GTEST_SKIP() << file << " is not installed";
  const FontFile face(file);
  for (const char32_t c : kLatinSamples) {
    workspace.write("in/" + to_utf8({&c, 1}) + (c < 'a' ? "_.png" : ".png"),
                    png_of(picture_of(face.glyph(c).outline, 0.4F)));
  }
  ASSERT_THAT(generate("in", {"--text", "px"}), Succeeds());
  const FontFile out(workspace / "out.ttf");
  const auto box = [&](char32_t c) { return bounds(out.glyph(c).outline); };
  const float scale = box('H').height() / bounds(face.glyph('H').outline).height();
  for (const char32_t c : std::u32string(U"HOARaegnpx")) {
    const Box truth = bounds(face.glyph(c).outline);
    // This g's ear rises above the small letters, which its picture cannot tell from a deeper loop.
    const float reach = c == 'g' ? 35 : 25;
    EXPECT_NEAR(box(c).bottom, truth.bottom * scale, reach) << describe_character(c);
    EXPECT_NEAR(box(c).top, truth.top * scale, reach) << describe_character(c);
  }
}

TEST_F(Generate, WorksFromOneSampleAndAcrossScripts) {
  write_font("Handlee Regular", U"a");
  ASSERT_THAT(generate("in.ttf", {"--text", "Zγж한永"}), Succeeds());
  expect_inked(U"aZγж한永");
}

TEST_F(Generate, GivesTheSameBytesAgain) {
  ASSERT_THAT(generate("in.ttf", {"--charset", "ascii"}), Succeeds());
  const std::string first = workspace.read("out.ttf");
  ASSERT_THAT(generate("in.ttf", {"--charset", "ascii"}), Succeeds());
  EXPECT_TRUE(workspace.read("out.ttf") == first);
}

TEST_F(Generate, NamesTheCauseAndLeavesTheOutput) {
  const std::string font = workspace.read("in.ttf");
  const std::string picture = png_of(picture_of({circle({0, 0}, 40)}, 1));
  workspace.write("out.ttf", font);
  workspace.write("empty.ttf", "");
  workspace.write("cut.ttf", font.substr(0, font.size() - 40));
  workspace.write("wrong.ttf", "a letter to a friend");
  workspace.write("cut/O.png", picture.substr(0, picture.size() / 2));
  workspace.write("blank/O.png", png_of(Field(50, 50, 1)));
  EXPECT_THAT(generate("missing.ttf", {}), FailsSaying("missing.ttf: no such file"));
  EXPECT_THAT(generate("empty.ttf", {}), FailsSaying("empty.ttf: the file is empty"));
  EXPECT_THAT(generate("cut.ttf", {}), FailsSaying("cut.ttf: the font is cut off"));
  EXPECT_THAT(generate("wrong.ttf", {}), FailsSaying("wrong.ttf: not a TrueType"));
  EXPECT_THAT(generate("cut", {}), FailsSaying("O.png: the picture is cut off"));
  EXPECT_THAT(generate("blank", {}), FailsSaying("O.png: the picture has no ink"));
  EXPECT_THAT(generate("in.ttf", {"--text", "aก"}), FailsSaying("U+0E01"));
  EXPECT_THAT(generate("in.ttf", {"--model", "wrong.ttf"}), FailsSaying("not a safetensors"));
  EXPECT_TRUE(workspace.read("out.ttf") == font);
}

TEST_F(Generate, RefusesArabicWithTheReason) {
  EXPECT_THAT(generate("in.ttf", {"--text", "bبc", "--strict"}),
              FailsSaying("joins its neighbours"));
}

TEST_F(Generate, ReadsTextFromPipes) {
  for (const char* script : {R"(printf ж | "$0" generate in.ttf --text-file /dev/stdin -o out.ttf)",
                             R"("$0" generate in.ttf --text-file <(printf ж) -o out.ttf)"}) {
    std::filesystem::remove(workspace / "out.ttf");
    ASSERT_THAT(workspace.run({"bash", "-c", script, fewfont_program()}), Succeeds());
    expect_inked(U"ж");
  }
  EXPECT_THAT(generate("in.ttf", {"--text-file", "/dev/zero"}), FailsSaying("limit of 64 MiB"));
}

TEST_F(Generate, SpacesSamplesThatHaveNoAdvance) {
  std::vector<Glyph> glyphs = FontFile(workspace / "in.ttf").glyphs();
  for (Glyph& glyph : glyphs) glyph.advance = 0;
  workspace.write("in.ttf", font_of(glyphs, FontFile(workspace / "in.ttf").units_per_em()));
  ASSERT_THAT(generate("in.ttf", {"--text", "B"}), Succeeds());
  const FontFile out(workspace / "out.ttf");
  EXPECT_GT(out.glyph(' ').advance, 0.15 * out.units_per_em());
  for (const char32_t c : std::u32string(U"HaB"))
    EXPECT_GT(out.glyph(c).advance, bounds(out.glyph(c).outline).width());
}

TEST_F(Generate, RefusesADamagedModelOrLibrary) {
  for (const auto& [option, file] :
       {std::pair("--model", "models/model.safetensors"), {"--library", "models/library.pack"}}) {
    std::string bytes = read_file(in_project(file), 64 * kMebibyte);
    bytes[kMebibyte] ^= 1;
    workspace.write("damaged", bytes);
    EXPECT_THAT(generate("in.ttf", {"--text", "B", option, "damaged"}),
                FailsSaying("damaged: the file is damaged: its checksum"));
  }
}

}  // namespace
}  // namespace fewfont
