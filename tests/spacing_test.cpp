#include "finishing/spacing/spacing.h"

#include "core/text/charsets.h"
#include "finishing/spacing/kerning.h"
#include "support/drafts.h"
#include "training/data/alphabets.h"

namespace fewfont {
namespace {

constexpr std::u32string_view kSamples = U"AHORaegn";

/// The glyphs of one face spaced as if they had been drawn from another's.
std::map<char32_t, Glyph> respaced(const std::vector<Glyph>& samples, std::string_view style,
                                   std::string_view content, std::u32string_view characters) {
  std::vector<Glyph> contents;
  for (const Glyph& sample : samples)
    contents.push_back(glyphs_of(content, {&sample.character, 1})[0]);
  std::ranges::move(glyphs_of(content, kSpacingReferences), std::back_inserter(contents));
  const Spacing spacing(samples, contents, 1000);
  std::map<char32_t, Glyph> glyphs;
  for (const Glyph& glyph : glyphs_of(style, characters)) {
    glyphs[glyph.character] =
        spacing.spaced(transformed(glyph.outline, Transform::shifting({321, 0})),
                       glyphs_of(content, {&glyph.character, 1})[0]);
  }
  return glyphs;
}

TEST(Spacing, FindsTheDesignersBearingsFromTheShapes) {
  for (const char* face : {"Roboto", "Droid Serif", "Fira Sans Italic"}) {
    const auto ours =
        respaced(glyphs_of(face, kSamples), face, "Cuprum", kAlphanumerics.substr(0, 52));
    float miss = 0;
    for (const Glyph& truth : glyphs_of(face, kAlphanumerics.substr(0, 52))) {
      const Glyph& glyph = ours.at(truth.character);
      miss += (std::abs(glyph.advance - truth.advance) +
               std::abs(bounds(glyph.outline).left - bounds(truth.outline).left)) /
              (2 * 52);
    }
    EXPECT_LT(miss, 16) << face;
  }
}

TEST(Spacing, IsAsLooseAsTheSamples) {
  std::vector<Glyph> samples = glyphs_of("Roboto", kSamples);
  const auto tight = respaced(samples, "Roboto", "Cuprum", U"Tv7,");
  for (Glyph& sample : samples) sample.advance += 100;
  // A letter or digit is also eased towards the width that designers pair with the samples'
  // advances, which gives back a few of the added units. A sign is not.
  for (const auto& [c, loose] : respaced(samples, "Roboto", "Cuprum", U"Tv7,"))
    EXPECT_NEAR(loose.advance - tight.at(c).advance, 100, c == ',' ? 1 : 7);
}

TEST(Spacing, EvensOutLettersThatWereSetCarelessly) {
  const std::vector<Glyph> truth = glyphs_of("Roboto", kAlphanumerics);
  std::vector<Glyph> glyphs = truth;
  glyphs[20].advance += 150;
  even_out(glyphs);
  EXPECT_NEAR(glyphs[20].advance, truth[20].advance, 50);
  EXPECT_NEAR(glyphs[21].advance, truth[21].advance, 30);
}

TEST(Spacing, MovesAnOddWidthTowardsTheUsualOne) {
  const UsualAdvances usual(glyphs_of("Roboto", kSamples));
  const float truth = glyphs_of("Roboto", U"u")[0].advance;
  EXPECT_NEAR(usual.compromise('u', truth), truth, 10);
  EXPECT_NEAR(usual.compromise('u', truth + 100), truth + 55, 15);
  EXPECT_EQ(usual.compromise('@', 123), 123);
  EXPECT_EQ(UsualAdvances(glyphs_of("Roboto", U"n")).compromise('u', 123), 123);
}

TEST(Spacing, KeepsMonospacedSamplesMonospaced) {
  const std::vector<Glyph> samples = glyphs_of("Roboto Mono Medium", kSamples);
  for (const auto& [c, glyph] : respaced(samples, "Roboto", "Roboto", U"Wmi1.@")) {
    EXPECT_EQ(glyph.advance, samples[0].advance);
    EXPECT_LT(bounds(glyph.outline).width(), 1.03F * glyph.advance);
  }
}

TEST(Spacing, GivesDigitsOneAdvanceIfTheSamplesHaveOne) {
  const std::vector<Glyph> samples = glyphs_of("Roboto", U"08Han");
  EXPECT_EQ(respaced(samples, "Roboto", "Cuprum", U"1").at('1').advance, samples[0].advance);
}

TEST(Spacing, GivesHangulTheKindOfAdvanceThatItsSamplesHave) {
  const auto advances = [](const char* face) {
    const auto glyphs = respaced(glyphs_of(face, U"가노뤄밥숲"), face, "NanumMyeongjo", U"그뻬");
    return glyphs.at(U'뻬').advance / glyphs.at(U'그').advance;
  };
  EXPECT_EQ(advances("Noto Sans CJK SC"), 1);
  EXPECT_GT(advances("Nanum Pen Script"), 1.1F);
}

Kerning kerning_among(const std::vector<Glyph>& glyphs) {
  return kerning_of(glyphs, glyphs, 1000);
}

TEST(Kerning, ClosesOpenPairsAndLeavesStemsAndNumbers) {
  for (const char* face : {"Roboto", "Droid Serif", "Fira Sans Italic"}) {
    const Kerning kerning = kerning_among(glyphs_of(face, charset("ascii")));
    for (const char* pair : {"AV", "To", "LT", "Yo", "P.", "T,"})
      EXPECT_LT(kerning.between(pair[0], pair[1]), -25) << face << ' ' << pair;
    for (const char* pair : {"HH", "nn", "no", "li", "74", "11"})
      EXPECT_NEAR(kerning.between(pair[0], pair[1]), 0, 8) << face << ' ' << pair;
  }
}

TEST(Kerning, SharesClassesButKeepsAccentsClear) {
  const Kerning kerning = finished_font("Roboto", kSamples, charset("latin-core")).kerning;
  EXPECT_LT(kerning.firsts.size(), 150);
  EXPECT_EQ(kerning.between(U'Á', 'V'), kerning.between('A', 'V'));
  EXPECT_GT(kerning.between('T', U'ä'), kerning.between('T', 'a'));
}

TEST(Kerning, NeverMakesLettersTouch) {
  const std::vector<Glyph> glyphs = glyphs_of("Droid Serif Bold", U"AKLRTVWXYfrvwxy7.-");
  const Kerning kerning = kerning_among(glyphs);
  for (const Glyph& first : glyphs) {
    for (const Glyph& second : glyphs) {
      const int value = kerning.between(first.character, second.character);
      const Outline placed =
          transformed(second.outline, Transform::shifting({first.advance + value, 0}));
      EXPECT_TRUE(value >= 0 || shared_ink(first.outline, placed) == 0);
    }
  }
}

TEST(Kerning, SkipsMonospacedAndSquareScripts) {
  EXPECT_TRUE(kerning_among(glyphs_of("Roboto Mono Medium", charset("ascii"))).values.empty());
  EXPECT_TRUE(kerning_among(glyphs_of("NanumMyeongjo", U"가노뤄")).values.empty());
}

}  // namespace
}  // namespace fewfont
