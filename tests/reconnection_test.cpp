// Mending the hairlines that thinning takes out of a content glyph.
#include "synthesis/drawing/reconnection.h"

#include "support/specimens.h"
#include "synthesis/drawing/topology_check.h"

namespace fewfont {
namespace {

Field thinned(const Outline& outline, float by) {
  Field field = distance_field(outline, kFrameSize, kFrameSize, kFieldReach);
  for (float& value : field.values) value -= by;
  return field;
}

TEST(Reconnection, FollowsALostHairline) {
  // A ring that is 2 pixels thick at its left and 10 at its right.
  const Field open = thinned({circle({64, 64}, 32), reversed(circle({60, 64}, 26))}, 1.5F);
  ASSERT_EQ(topology_of(open), (Topology{1, 0}));
  const Field closed = reconnected(open, {1, 1});
  EXPECT_EQ(topology_of(closed), (Topology{1, 1}));
  EXPECT_GT(value_at(closed, {33, 64}), 0);
  EXPECT_GT(shared_ink(open, closed), 0.85);
}

TEST(Reconnection, JoinsOnlyAsManyPiecesAsIsWanted) {
  const Field field = thinned(
      {rectangle({60, 20}, {68, 50}), rectangle({60, 51}, {68, 80}), rectangle({60, 84}, {68, 92})},
      0.2F);
  const Field joined = reconnected(field, {2, 0});
  EXPECT_GT(value_at(joined, {64, 50.5F}), 0);
  EXPECT_LT(value_at(joined, {64, 82}), 0) << "the wider gap stays";
  EXPECT_EQ(reconnected(field, {3, 0}).values, field.values);
}

TEST(Reconnection, CrossesNoWideGap) {
  const Field field = thinned({rectangle({30, 20}, {38, 80}), rectangle({60, 20}, {68, 80})}, 0);
  EXPECT_EQ(reconnected(field, {1, 0}).values, field.values);
}

TEST(Reconnection, LeavesABlankFieldBlank) {
  const Field blank(kFrameSize, kFrameSize, -kFieldReach);
  EXPECT_EQ(reconnected(blank, {1, 1}).values, blank.values);
}

TEST(TopologyCheck, LetsALoopedScriptGainHolesButNotPieces) {
  const Field moved = thinned({rectangle({50, 30}, {70, 100})}, 0);
  const TopologyCheck check(moved, 'l', false, true);
  EXPECT_TRUE(
      check.accepts(thinned({rectangle({50, 30}, {70, 100}), reversed(circle({60, 80}, 5))}, 0)));
  EXPECT_FALSE(
      check.accepts(thinned({rectangle({50, 30}, {70, 63}), rectangle({50, 66}, {70, 100})}, 0)));
}

}  // namespace
}  // namespace fewfont
