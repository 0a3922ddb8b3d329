#include "finishing/spacing/profile.h"

namespace fewfont {
namespace {

constexpr int kBaselineRow = 3;
constexpr int kCapHeightRow = 17;
constexpr float kOvershoot = 0.03F;
constexpr float kOuterRow = 0.1F;

/// Where the row starts, in cap heights.
float border(int row, float x_height) {
  if (row == 0) return -kNoInk;
  if (row == kProfileRows) return kNoInk;
  if (row <= kBaselineRow) return (row - kBaselineRow) * kOuterRow - kOvershoot;
  if (row >= kCapHeightRow) return (row - kCapHeightRow) * kOuterRow + 1 + kOvershoot;
  if (row <= kXHeightRow) {
    return std::lerp(-kOvershoot, x_height + kOvershoot,
                     (row - kBaselineRow + 0.0F) / (kXHeightRow - kBaselineRow));
  }
  return kOvershoot +
         std::lerp(x_height, 1.0F, (row - kXHeightRow + 0.0F) / (kCapHeightRow - kXHeightRow));
}

}  // namespace

Profile profile_of(const Glyph& glyph, const Proportions& proportions) {
  const float unit = proportions.cap_height;
  const Silhouette silhouette(glyph.outline, proportions);
  const Side plain{{},
                   0,
                   kind_of(glyph.character),
                   stroke_width(glyph.outline) / unit,
                   silhouette.box().width() / unit};
  Profile profile{plain, plain};
  const auto height = [&](int row) {
    return proportions.baseline + unit * border(row, proportions.x_height / unit);
  };
  for (int row = 0; row < kProfileRows; ++row) {
    const Box ink = silhouette.between(height(row), height(row + 1));
    profile.left.depths[row] = ink.empty() ? kNoInk : ink.left / unit;
    profile.right.depths[row] = ink.empty() ? kNoInk : (glyph.advance - ink.right) / unit;
  }
  for (Side* side : {&profile.left, &profile.right}) {
    const int top = plain.kind == Kind::kSmall ? kXHeightRow : kCapHeightRow;
    side->bearing = *std::min_element(&side->depths[kBaselineRow], &side->depths[top]);
    if (side->bearing == kNoInk) side->bearing = std::ranges::min(side->depths);
  }
  return profile;
}

}  // namespace fewfont
