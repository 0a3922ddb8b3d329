// The quality gate: finished fonts against the designers' own glyphs. The fonts' licences are
// neither OFL nor Apache, which keeps them out of the training data and the content library.
#include <format>
#include <iostream>

#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "core/tracing/topology.h"
#include "input/fonts/font_file.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

/// Means over a font's glyphs. docs/training.md defines the first three.
struct Scores {
  float iou = 0, topology = 0, weight_error = 0, advance_error = 0;
};

struct Case {
  const char* name;
  const char* font;  // under /usr/share/fonts, from .ci/debian-packages.txt
  const char* charset;
  /// The least iou and topology, and the greatest errors: just short of what was measured, with
  /// room for the rounding of other instruction sets.
  Scores bounds;
};

void PrintTo(const Case& given, std::ostream* out) {
  *out << given.font;
}

std::u32string samples_for(const std::string& set) {
  if (set == "latin-core") return U"HOARaegn";
  if (set == "kana") return U"あかすのをアサヨ";
  if (set == "big5") return U"永國我道家新建然";
  return set == "gb2312" ? U"永国我道家新建然" : U"가노뤄밥숲의짧훤";
}

std::string language_of(const std::string& set) {
  return set == "big5" ? "zh-Hant" : "en";
}

/// About 120 letters, digits, syllables or ideographs of the set that the font has.
std::u32string targets_for(const std::string& set, const FontFile& font) {
  std::u32string all;
  std::ranges::set_intersection(charset(set), font.characters(), std::back_inserter(all));
  const std::u32string samples = samples_for(set);
  std::erase_if(
      all, [&](char32_t c) { return !(is_typical(c) || is_letter(c)) || samples.contains(c); });
  std::u32string targets;
  for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / 128) targets += all[i];
  return targets;
}

/// At 180 pixels to the em, centred left to right.
Field rendered(const Glyph& glyph, float units_per_em) {
  constexpr int kSide = 256;
  const float scale = 180 / units_per_em;
  const Point origin = {kSide / 2.0F - bounds(glyph.outline).centre().x * scale, 60};
  return distance_field(transformed(glyph.outline, {scale, scale, 0, origin}), kSide, kSide, 1);
}

Scores scores_of(const FontFile& made, const FontFile& truth, std::u32string_view characters) {
  const float scale = truth.units_per_em() / made.units_per_em();
  const float share = 1.0F / characters.size();
  Scores scores;
  for (const char32_t c : characters) {
    const Glyph ours = made.glyph(c);
    const Glyph theirs = truth.glyph(c);
    const Field our_ink = rendered(ours, made.units_per_em());
    const Field their_ink = rendered(theirs, truth.units_per_em());
    scores.iou += share * shared_ink(our_ink, their_ink);
    scores.topology += topology_of(our_ink) == topology_of(their_ink) ? share : 0;
    scores.weight_error +=
        share * std::abs(scale * stroke_width(ours.outline) / stroke_width(theirs.outline) - 1);
    scores.advance_error += share * std::abs(scale * ours.advance / theirs.advance - 1);
  }
  return scores;
}

class Quality : public testing::TestWithParam<Case> {};

TEST_P(Quality, StaysAboveItsFloor) {
  const Case& given = GetParam();
  const Path file = Path("/usr/share/fonts") / given.font;
  if (!has_packaged_file(file)) GTEST_SKIP() << file << " is not installed";
  const FontFile truth(file);
  std::vector<Glyph> samples;
  for (const char32_t c : samples_for(given.charset)) samples.push_back(truth.glyph(c));
  const std::u32string targets = targets_for(given.charset, truth);

  const Workspace workspace;
  workspace.write("in.ttf", font_of(samples, static_cast<int>(truth.units_per_em())));
  // Small signs are the likeliest to come out blank, so the font has them too.
  const Outcome outcome = workspace.fewfont({"generate", "in.ttf", "--charset", "latin-core",
                                             "--text", to_utf8(targets), "--language",
                                             language_of(given.charset), "-o", "out.ttf"});
  ASSERT_THAT(outcome, Succeeds());
  EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr("came out blank")));

  const auto [iou, topology, weight_error, advance_error] =
      scores_of(FontFile(workspace / "out.ttf"), truth, targets);
  std::cout << std::format("{}: iou {:.3f}, topology {:.3f}, weight {:.3f}, advance {:.3f}\n",
                           given.name, iou, topology, weight_error, advance_error);
  EXPECT_GE(iou, given.bounds.iou);
  EXPECT_GE(topology, given.bounds.topology);
  EXPECT_LE(weight_error, given.bounds.weight_error);
  EXPECT_LE(advance_error, given.bounds.advance_error);
}

constexpr auto kCases = std::to_array<Case>({
    {"LatinSans", "truetype/dejavu/DejaVuSans.ttf", "latin-core", {0.856F, 0.98F, 0.021F, 0.026F}},
    {"LatinSerif",
     "opentype/urw-base35/C059-Roman.otf",
     "latin-core",
     {0.787F, 0.98F, 0.036F, 0.037F}},
    {"LatinItalic",
     "opentype/urw-base35/P052-BoldItalic.otf",
     "latin-core",
     {0.701F, 0.97F, 0.05F, 0.051F}},
    {"HangulSans",
     "truetype/unfonts-core/UnDotumBold.ttf",
     "hangul-2350",
     {0.778F, 0.8F, 0.025F, 0.001F}},
    {"HangulSerif",
     "truetype/unfonts-core/UnBatang.ttf",
     "hangul-2350",
     {0.622F, 0.69F, 0.025F, 0.001F}},
    {"HangulHand",
     "truetype/unfonts-core/UnPilgi.ttf",
     "hangul-2350",
     {0.293F, 0.45F, 0.033F, 0.001F}},
    {"HanSong", "truetype/arphic-gbsn00lp/gbsn00lp.ttf", "gb2312", {0.499F, 0.61F, 0.027F, 0.001F}},
    {"HanKai", "truetype/arphic-gkai00mp/gkai00mp.ttf", "gb2312", {0.379F, 0.21F, 0.06F, 0.001F}},
    {"TraditionalMing",
     "truetype/arphic-bsmi00lp/bsmi00lp.ttf",
     "big5",
     {0.498F, 0.38F, 0.031F, 0.001F}},
    {"TraditionalKai",
     "truetype/arphic-bkai00mp/bkai00mp.ttf",
     "big5",
     {0.353F, 0.25F, 0.087F, 0.001F}},
    {"KanaGothic", "opentype/ipafont-gothic/ipag.ttf", "kana", {0.68F, 0.93F, 0.03F, 0.001F}},
    {"KanaMincho", "opentype/ipafont-mincho/ipam.ttf", "kana", {0.47F, 0.81F, 0.045F, 0.001F}},
});

INSTANTIATE_TEST_SUITE_P(UnseenFonts, Quality, testing::ValuesIn(kCases),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace fewfont
