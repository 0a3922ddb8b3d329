#include "synthesis/parts/separation.h"

#include <bit>
#include <cstdint>

#include "core/geometry/field.h"
#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

constexpr int kSide = 64;
constexpr float kPixelsPerGlyph = 52;
// In those pixels.
constexpr float kHalfGap = 0.4F;
constexpr int kMostShift = 3;
constexpr float kCostOfShift = 3;  // for its square, against a pixel of overlap

using Bitmap = std::array<std::uint64_t, kSide>;

Bitmap bitmap_of(const Outline& outline, const Transform& to_pixels) {
  const Field field = distance_field(transformed(outline, to_pixels), kSide, kSide, 1);
  Bitmap rows{};
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) rows[y] |= std::uint64_t{field.at(x, y) > -kHalfGap} << x;
  }
  return rows;
}

/// How far two parts run into one another.
class Collision {
 public:
  Collision(const Part& moving, const Part& fixed, float pixel) {
    const Transform to_pixels = Transform::shifting(bounds(moving.outline).centre() * -1)
                                    .then({1 / pixel, 1 / pixel, 0, {kSide / 2.0F, kSide / 2.0F}});
    moving_ = bitmap_of(moving.outline, to_pixels);
    fixed_ = bitmap_of(fixed.outline, to_pixels);
    const float stroke = stroke_width(moving.outline) / pixel + 2 * kHalfGap;
    if (moving.damage > 0 && fixed.damage > 0) allowed_ = stroke * stroke;
  }

  /// In pixels, after a shift of so many.
  float area(int dx, int dy) const {
    int count = 0;
    for (int y = std::max(0, dy); y < std::min(kSide, kSide + dy); ++y)
      count += std::popcount(fixed_[y] & (dx > 0 ? moving_[y - dy] << dx : moving_[y - dy] >> -dx));
    return std::max(0.0F, count - allowed_);
  }

 private:
  Bitmap moving_{}, fixed_{};
  float allowed_ = 0;
};

/// The shift, in pixels, that best trades its length against the collision.
Point best_shift(const Collision& collision, int most_sideways) {
  Point best;
  float least = collision.area(0, 0);
  for (int dy = -kMostShift; dy <= kMostShift && least > 0; ++dy) {
    for (int dx = -most_sideways; dx <= most_sideways; ++dx) {
      if (const float cost = collision.area(dx, dy) + kCostOfShift * (dx * dx + dy * dy);
          cost < least) {
        least = cost;
        best = Point(dx, dy);
      }
    }
  }
  return best;
}

}  // namespace

void separate(Part& moving, const Part& fixed, float size) {
  const float pixel = size / kPixelsPerGlyph;
  const Point shift = best_shift({moving, fixed, pixel}, kMostShift) * pixel;
  moving.outline = transformed(std::move(moving.outline), Transform::shifting(shift));
}

void squeeze_below(Part& lower, const Part& upper, float size) {
  const float pixel = size / kPixelsPerGlyph;
  const float drop = -best_shift({lower, upper, pixel}, 0).y * pixel;
  if (drop <= 0) return;
  Box box = bounds(lower.outline);
  box.top -= drop;
  lower.outline = fitted_to(lower.outline, box, pixel / 2);
}

}  // namespace fewfont
