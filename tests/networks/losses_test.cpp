#include "training/move_then_draw/losses.h"

#include "core/font/frame.h"
#include "support/specimens.h"
#include "training/torch/runtime.h"

namespace fewfont {
namespace {

Tensor distances_to(const Outline& outline) {
  Field field = distance_field(outline, kFrameSize, kFrameSize, kFieldReach);
  return at::from_blob(field.values.data(), {1, kFrameSize, kFrameSize}).clone();
}

float error_of(const Outline& made, const Outline& truth) {
  return skeleton_error(TorchRuntime::squashed(distances_to(made)), distances_to(truth))
      .item<float>();
}

TEST(SkeletonError, CountsLostHairlinesAndClosedGapsButNotAShiftedEdge) {
  const Contour left = rectangle({20, 20}, {50, 100});
  const Contour hairline = rectangle({100, 20}, {102, 100});
  const Outline truth = {left, rectangle({52, 20}, {80, 100}), hairline};
  const float exact = error_of(truth, truth);
  EXPECT_NEAR(error_of({left, rectangle({52, 20}, {82, 100}), hairline}, truth), exact, 1e-4);
  EXPECT_GT(error_of({truth[0], truth[1]}, truth), exact + 0.003);
  EXPECT_GT(error_of({rectangle({20, 20}, {80, 100}), hairline}, truth), exact + 0.003);
}

}  // namespace
}  // namespace fewfont
