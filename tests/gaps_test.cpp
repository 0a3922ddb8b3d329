// Heavy styles keep the gaps between their strokes, and what cannot be mended is named.
#include "synthesis/drawing/gaps.h"

#include "output/proof/page.h"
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
