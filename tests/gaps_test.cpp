// Heavy styles keep the gaps between their strokes, and what cannot be mended is named.
#include "synthesis/drawing/gaps.h"

#include "core/text/unicode.h"
#include "core/tracing/topology.h"
#include "finishing/styling/offset.h"
#include "output/proof/page.h"
#include "pipeline/make_font.h"
#include "pipeline/resource_files.h"
#include "support/drafts.h"

namespace fewfont {
namespace {

Field thickened(const Outline& outline, float growth) {
  Field field = distance_field(outline, 64, 64, 10);
  for (float& value : field.values) value += growth;
  return field;
}

TEST(Gaps, AreOpenedBetweenStrokesThatThickeningFused) {
  const Field bars = thickened({rectangle({10, 20}, {54, 26}), rectangle({10, 30}, {54, 36})}, 3);
  Field painted = bars;
  ASSERT_GT(painted.at(32, 28), 0);
  open_gaps(bars, 3, painted);
  for (int x = 13; x < 51; ++x) EXPECT_LT(painted.at(x, 28), 0);
  EXPECT_GT(painted.at(32, 25), 0);
  EXPECT_GT(painted.at(32, 30), 0);
}

TEST(Gaps, AreNotCutIntoCorners) {
  const Field corner =
      thickened({{{{10, 10}}, {{10, 54}}, {{16, 54}}, {{16, 16}}, {{54, 16}}, {{54, 10}}}}, 4);
  Field painted = corner;
  open_gaps(corner, 4, painted);
  EXPECT_EQ(painted.values, corner.values);
}

TEST(Counters, AreMissedThoughFusedStrokesMakeAnother) {
  // A small 口 beside a bar, which two ticks nearly reach.
  const Field heavy =
      thickened({rectangle({6, 20}, {20, 34}), reversed(rectangle({10, 24}, {16, 30})),
                 rectangle({50, 10}, {54, 54}), rectangle({28, 10}, {32, 54}),
                 rectangle({32, 10}, {47, 14}), rectangle({32, 50}, {47, 54})},
                3);
  ASSERT_EQ(topology_of(heavy).holes, 1);
  EXPECT_TRUE(has_filled_counter(heavy, 3, heavy));
  Field lighter = heavy;
  for (float& value : lighter.values) value -= 1.5F;
  EXPECT_FALSE(has_filled_counter(heavy, 3, lighter));
}

/// What a heavy style makes of a character whose counter is a mere pinhole in the first content
/// face. A second face, if there is one, has it as usual.
FinishedFont heavy_font(std::u32string_view given, char32_t character, bool has_second_face) {
  const std::string_view name = "Noto Sans CJK SC";
  std::vector<Glyph> glyphs = glyphs_of(name, std::u32string(given) + character);
  std::vector<Face> faces = {{library_face(name).info(), glyphs}};
  Outline& outline = std::ranges::find(glyphs, character, &Glyph::character)->outline;
  const Box box = bounds(outline);
  outline = {circle(box.centre(), box.width() / 2), reversed(circle(box.centre(), 27))};
  faces.insert(faces.begin(), {library_face(name).info(), glyphs});
  if (!has_second_face) faces.pop_back();

  std::vector<Glyph> samples = glyphs_of(name, given);
  for (Glyph& sample : samples) sample.outline = offset(sample.outline, {45, 45}, 5);
  const Model model = read_model(shipped_model());
  Typeface typeface({model, faces}, {samples, SampleFont{.units_per_em = 1000}});
  GenerateOptions options;
  options.text = {character};
  return make_font(typeface, options, FontFormat::kTrueType);
}

TEST(FaultyGlyphs, AreDrawnFromAnotherFaceOrElseNamedInTheNotes) {
  using testing::Contains;
  for (const auto& [given, c] : {std::pair(U"HILT", U'o'), {U"十工土上", U'口'}}) {
    const FinishedFont filled = heavy_font(given, c, false);
    EXPECT_EQ(topology_of(filled.draft.find(c)->outline).holes, 0);
    EXPECT_THAT(
        filled.notes,
        Contains("these glyphs may be broken or filled in; check them, or give them as samples: " +
                 describe_characters({&c, 1})));

    const FinishedFont mended = heavy_font(given, c, true);
    EXPECT_EQ(topology_of(mended.draft.find(c)->outline).holes, 1);
    EXPECT_THAT(mended.notes, Not(Contains(testing::HasSubstr("filled in"))));
  }
}

TEST(FaultyGlyphs, AreNotNamedOnceReplacedOrRemoved) {
  // Ł and ı are made of the L and the i, and the L is then left out.
  const DraftFont font = finished_font("Source Sans Pro", U"HOARaegn", U"biıŁ", true);
  ASSERT_EQ(font.find('L'), nullptr);
  EXPECT_EQ(font.faulty, U"bi");
  EXPECT_EQ(font.fallbacks, U"bi");
}

TEST(FaultyGlyphs, AreShownInTheProof) {
  DraftFont font = finished_font("Source Sans Pro", U"HOARaegn", U"bcd");
  const auto names_them = [&] {
    return std::ranges::any_of(proof_page(font).labels, [](const auto& label) {
      return label.text == "May be broken or filled in: 1 in all";
    });
  };
  font.certainty['b'] = 0;
  EXPECT_FALSE(names_them());
  font.faulty = U"b";
  EXPECT_TRUE(names_them());
}

}  // namespace
}  // namespace fewfont
