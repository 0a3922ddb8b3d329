// Syllables and Han characters that are made of the samples' own parts.
#include <set>

#include "core/geometry/measures.h"
#include "core/text/charsets.h"
#include "core/text/han_components.h"
#include "core/tracing/trace.h"
#include "input/fonts/font_file.h"
#include "output/formats.h"
#include "output/ufo/ufo.h"
#include "pipeline/make_font.h"
#include "pipeline/resource_files.h"
#include "support/drafts.h"
#include "synthesis/parts/component_bank.h"
#include "synthesis/parts/jamo_template.h"
#include "synthesis/parts/rare_syllables.h"
#include "synthesis/parts/separation.h"
#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

using testing::HasSubstr;

constexpr const char* kGothic = "Noto Sans CJK SC";

Outline joined(Outline a, const Outline& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

TEST(Cutting, PartsAStrokeFromTheLetterThatItTouches) {
  // 머, whose tick meets the ㅁ.
  const Outline mieum = {rectangle({0, 200}, {440, 800}),
                         reversed(rectangle({60, 260}, {380, 740}))};
  const Outline vowel =
      without_overlaps({rectangle({740, 0}, {800, 900}), rectangle({420, 470}, {760, 530})});
  const CutGlyph parts =
      cut(without_overlaps(joined(mieum, vowel)), syllable_template(U'머'), true);
  EXPECT_GT(shared_ink(parts[kInitial].outline, mieum), 0.98);
  EXPECT_GT(shared_ink(parts[kVowel].outline, vowel), 0.97);
  EXPECT_NEAR(parts[kVowel].damage, 1, 0.2);
  EXPECT_TRUE(parts[kFinal].outline.empty());
  EXPECT_EQ(parts[kFirstTwo].damage, 0);
}

TEST(Cutting, KeepsContoursThatAreApartAsTheyAre) {
  const Contour ring = circle({500, 150}, 150);
  const Outline syllable = {circle({250, 700}, 200), reversed(circle({250, 700}, 140)),
                            rectangle({740, 380}, {800, 950}), ring,
                            reversed(circle({500, 150}, 90))};
  const CutGlyph parts = cut(syllable, syllable_template(U'잉'), true);
  ASSERT_EQ(parts[kFinal].outline.size(), 2);
  EXPECT_EQ(parts[kInitial].outline.size(), 2);
  EXPECT_THAT(parts[kVowel].outline.at(0), testing::UnorderedElementsAreArray(syllable[2]));
  EXPECT_NEAR(area(Outline{parts[kFinal].outline[0]}), area(Outline{ring}), 1);
}

TEST(Stretching, KeepsTheWidthOfStrokes) {
  const Outline frame = {rectangle({0, 0}, {400, 400}), reversed(rectangle({40, 40}, {360, 360}))};
  const Outline wider = fitted_to(frame, {100, 0, 700, 300}, 1);
  EXPECT_GT(shared_ink(wider, {rectangle({100, 0}, {700, 300}),
                               reversed(rectangle({140, 40}, {660, 260}))}),
            0.99);
  EXPECT_EQ(fitted_to(frame, {2, -1, 399, 402}, 5), frame);
}

TEST(Stretching, KeepsTheGapsOfDenseInk) {
  const Outline bars = {rectangle({0, 0}, {400, 90}), rectangle({0, 110}, {400, 200}),
                        rectangle({0, 220}, {400, 310})};
  const Outline low = fitted_to(bars, {0, 0, 400, 217}, 0.5F);
  EXPECT_NEAR(bounds(low).height(), 217, 1);
  EXPECT_NEAR(bounds({low[1]}).bottom - bounds({low[0]}).top, 14, 1);
}

TEST(Separation, MovesAPartOffItsNeighbour) {
  const Part bar = {{rectangle({0, 400}, {800, 450})}};
  Part below = {{rectangle({200, 380}, {600, 420}), rectangle({560, 100}, {600, 380})}};
  Part squeezed = below;
  separate(below, bar, 800);
  EXPECT_LT(bounds(below.outline).top, 400);
  squeeze_below(squeezed, bar, 800);
  EXPECT_LT(bounds(squeezed.outline).top, 400);
  EXPECT_NEAR(bounds(squeezed.outline).bottom, 100, 8);
}

TEST(RareSyllables, EachHasDrawnDonorsWithItsJamo) {
  int drawn = 0;
  for (const char32_t c : charset("hangul")) {
    if (!is_recombined(c)) {
      ++drawn;
      continue;
    }
    const Jamo jamo = jamo_of(c);
    const auto [tops, finals] = donors_of(c);
    ASSERT_FALSE(tops.empty() || finals.empty());
    EXPECT_FALSE(std::ranges::any_of(tops + finals, is_recombined));
    for (const char32_t top : tops) EXPECT_EQ(top - jamo_of(top)[kFinal], c - jamo[kFinal]);
    for (const char32_t last : finals) EXPECT_EQ(jamo_of(last)[kFinal], jamo[kFinal]);
  }
  EXPECT_LT(drawn, 2750);
  EXPECT_FALSE(std::ranges::any_of(charset("hangul-2350"), is_recombined));
}

TEST(RareSyllables, ComeNearerToTheTruthWithAnotherFacesLayout) {
  const auto cut_up = [](char32_t c) {
    const Glyph glyph = glyphs_of(kGothic, {&c, 1}).at(0);
    return Assembly{cut(glyph.outline, syllable_template(c), true), glyph.advance};
  };
  // It has hardly any of the rare ones itself.
  const JamoLayout content = content_layout(library_face("NanumSquareRound Bold"));
  float gain = 0;
  int count = 0;
  for (char32_t c = U'가'; c <= U'힣'; c += 97) {
    if (!is_recombined(c)) continue;
    const auto [tops, finals] = donors_of(c);
    const Assembly top = cut_up(tops[0]);
    const Assembly last = cut_up(finals[0]);
    if (!can_donate(top) || !can_donate(last)) continue;
    const auto likeness = [&](const JamoLayout& layout) {
      const Assembly made = recombined({jamo_of(tops[0]), top}, {jamo_of(finals[0]), last}, layout);
      return shared_ink(joined(made.top().outline, made.parts[kFinal].outline),
                        glyphs_of(kGothic, {&c, 1}).at(0).outline);
    };
    gain += likeness(content) - likeness(JamoLayout());
    ++count;
  }
  ASSERT_GT(count, 50);
  EXPECT_GT(gain / count, 0.03);
}

class OwnParts : public testing::Test {
 protected:
  static Typeface typeface_of(std::u32string_view characters) {
    static const Model model = read_model(shipped_model());
    return {{model, library()}, {glyphs_of(kGothic, characters), SampleFont{.units_per_em = 1000}}};
  }

  static DraftFont font_with(Typeface& typeface, const std::u32string& characters,
                             const Styling& styling = {}) {
    GenerateOptions options;
    options.styling = styling;
    return typeface.font(distinct(characters), options, {});
  }

  static std::u32string rare_ones() {
    const std::u32string common = charset("hangul-2350");
    std::u32string rare;
    for (char32_t c = U'가'; c <= U'힣'; c += 37) {
      if (!std::ranges::binary_search(common, c)) rare += c;
    }
    return rare;
  }

  static float mean_likeness(const DraftFont& font, std::u32string_view characters) {
    float sum = 0;
    for (const Glyph& truth : glyphs_of(kGothic, characters))
      sum += shared_ink(font.find(truth.character)->outline, truth.outline);
    return sum / characters.size();
  }
};

TEST_F(OwnParts, APrintFacesRareSyllablesAreItsOwnContoursAsComponents) {
  Typeface typeface = typeface_of(charset("hangul-2350"));
  const std::u32string rare = rare_ones();
  const DraftFont font = font_with(typeface, rare);
  EXPECT_GT(mean_likeness(font, rare), 0.785);
  EXPECT_GT(font.parts.size(), 0.98 * rare.size());
  for (const char32_t c : rare)
    EXPECT_EQ(font.find(c)->advance, typeface.samples().glyphs[0].advance);

  const FontFile truetype("a.ttf", to_bytes(font, FontFormat::kTrueType));
  const FontFile cff("a.otf", to_bytes(font, FontFormat::kOpenType));
  EXPECT_GT(truetype.glyph_count(), cff.glyph_count());
  EXPECT_LT(truetype.glyph_count(), cff.glyph_count() + 2.5 * rare.size());
  int merged = 0;
  for (const char32_t c : rare) {
    const Outline& parts = font.find(c)->outline;
    EXPECT_GT(shared_ink(truetype.glyph(c).outline, parts), 0.96);
    // Overlaps count twice in the area.
    EXPECT_NEAR(area(cff.glyph(c).outline) / area(without_overlaps(parts)), 1, 0.02);
    merged += cff.glyph(c).outline.size() < parts.size() ? 1 : 0;
  }
  EXPECT_GT(merged, 20);
  const Folder ufo = ufo_files(font);
  EXPECT_THAT(ufo.at("glyphs/uniA_C_25.glif"), HasSubstr(R"(<component base="_uni11B0.)"));
  EXPECT_TRUE(ufo.contains("glyphs/_uni11B_0_1.glif"));

  const DraftFont bold = font_with(typeface, rare.substr(0, 9), {.weight = 130});
  EXPECT_TRUE(bold.parts.empty());
  EXPECT_GT(area(bold.find(rare[0])->outline), 1.15 * area(font.find(rare[0])->outline));
}

TEST_F(OwnParts, AnExtendedFontGetsComponentsThatCheckersAccept) {
  const Workspace workspace;
  workspace.write("in.ttf", font_of(glyphs_of(kGothic, charset("hangul-2350"))));
  ASSERT_THAT(workspace.fewfont({"generate", "in.ttf", "--text", "똠뷁햏", "-o", "out.ttf"}),
              Succeeds());
  const FontFile out(workspace / "out.ttf");
  EXPECT_GE(out.glyph_count(), FontFile(workspace / "in.ttf").glyph_count() + 3 + 6);
  for (const Glyph& truth : glyphs_of(kGothic, U"똠뷁햏"))
    EXPECT_GT(shared_ink(out.glyph(truth.character).outline, truth.outline), 0.65);
  if (has_checker("ots-sanitize")) {
    EXPECT_THAT(workspace.run({"ots-sanitize", "out.ttf", "checked.ttf"}), Succeeds());
  }
}

TEST_F(OwnParts, RecombinedSyllablesAreAsGoodAsDrawnOnesAndDoNotDependOnTheOthers) {
  Typeface typeface = typeface_of(U"가노뤄밥숲의짧훤");
  const std::u32string rare = rare_ones().substr(0, 60);
  const DraftFont font = font_with(typeface, rare);
  EXPECT_GT(mean_likeness(font, rare), 0.6);
  for (const char32_t c : rare) EXPECT_FALSE(has_overlaps(font.find(c)->outline, 10));
  Typeface again = typeface_of(U"가노뤄밥숲의짧훤");
  EXPECT_EQ(font_with(again, {rare[7]}).find(rare[7])->outline, font.find(rare[7])->outline);
}

TEST_F(OwnParts, AFewSamplesGiveTheirOwnFormOfAJamo) {
  // No face has a final ㅇ with a dot in it.
  std::vector<Glyph> samples = glyphs_of(kGothic, U"가노뤄방숲의짧훤");
  Outline& bang = samples[3].outline;
  const Box ring = bounds(cut(bang, syllable_template(U'방'), true)[kFinal].outline);
  bang.push_back(circle(ring.centre(), 28));
  const Model model = read_model(shipped_model());
  Typeface typeface({model, library()}, {samples, SampleFont{.units_per_em = 1000}});
  const DraftFont font = font_with(typeface, U"강당상장");
  for (const char32_t c : std::u32string_view(U"강당상장")) {
    EXPECT_TRUE(std::ranges::any_of(font.find(c)->outline, [&](const Contour& contour) {
      return size_of({contour}) < 80 && length(bounds({contour}).centre() - ring.centre()) < 70;
    }));
  }
}

TEST(HanComponents, AreSharedOnlyInTheSamePlace) {
  const auto numbers = [](char32_t c) {
    std::set<int> found;
    for (const HanComponent& component : components_of(c)) found.insert(component.number);
    return found;
  };
  EXPECT_EQ(components_of(U'清').at(0).side, ComponentSide::kLeft);
  EXPECT_EQ(*numbers(U'清').begin(), *numbers(U'河').begin());
  EXPECT_EQ(*numbers(U'清').rbegin(), *numbers(U'情').rbegin());
  EXPECT_NE(*numbers(U'吗').begin(), *numbers(U'呆').begin());
  EXPECT_TRUE(numbers(U'一').empty());
}

TEST(HanComponents, TakeThePlaceOfDrawnOnes) {
  const ComponentBank bank(glyphs_of(kGothic, U"清"));
  // As a model might draw it: the right strokes, a little heavy and out of place.
  const auto drawn = [](char32_t c) {
    Glyph glyph = glyphs_of(kGothic, {&c, 1}).at(0);
    glyph.outline = transformed(without_overlaps(glyph.outline), {1.03F, 1, 0.02F});
    return glyph;
  };
  const std::optional<Outline> river = bank.with_own_components(drawn(U'洞'));
  ASSERT_TRUE(river.has_value());
  EXPECT_NE(river, drawn(U'洞').outline);
  EXPECT_EQ(river.value_or(Outline()).size(), drawn(U'洞').outline.size());
  EXPECT_GT(shared_ink(river.value_or(Outline()), drawn(U'洞').outline), 0.8);
  EXPECT_FALSE(bank.with_own_components(drawn(U'们')).has_value());
}

}  // namespace
}  // namespace fewfont
