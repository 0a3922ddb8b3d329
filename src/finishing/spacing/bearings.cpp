#include "finishing/spacing/bearings.h"

namespace fewfont {
namespace {

constexpr BearingNetwork kNetwork = {
#include "finishing/spacing/bearing_weights.inc"
};

}  // namespace

BearingNetwork::Inputs bearing_inputs(const Side& side, bool is_left, float x_height) {
  BearingNetwork::Inputs inputs = {is_left ? 1.0F : -1.0F,
                                   side.kind == Kind::kSmall ? 1.0F : -1.0F,
                                   side.kind == Kind::kDigit ? 2.0F : 0.0F,
                                   (x_height - 0.7F) * kTenths,
                                   std::min(side.stroke - 0.11F, 0.3F) * kTenths,
                                   std::min(side.width - 0.7F, 1.0F) * 3};
  std::ranges::transform(side.depths, inputs.end() - kProfileRows, [&](float depth) {
    // The eye hardly sees into a deep bay, so depth counts for less and less.
    const float bay = std::clamp(depth - side.bearing, -0.4F, 1.0F) * kTenths;
    return 3 * bay / (1.5F + std::abs(bay)) - 1;
  });
  return inputs;
}

Slack slack_of(const Glyph& glyph, const Proportions& proportions) {
  const Profile profile = profile_of(glyph, proportions);
  const auto slack = [&](const Side& side, bool is_left) {
    const float x_height = proportions.x_height / proportions.cap_height;
    return (side.bearing - kNetwork(bearing_inputs(side, is_left, x_height)) / kTenths) *
           proportions.cap_height;
  };
  return {slack(profile.left, true), slack(profile.right, false)};
}

}  // namespace fewfont
