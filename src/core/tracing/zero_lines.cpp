#include "core/tracing/zero_lines.h"

#include <array>
#include <cstdint>

namespace fewfont {
namespace {

struct Pixel {
  int x, y;

  friend bool operator==(Pixel, Pixel) = default;
  friend Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
};

class Walker {
 public:
  explicit Walker(const Field& field) : field_(field), walked_(field.values.size(), 0) {}

  /// Whether a line not yet walked passes the left side of this ink pixel.
  bool is_new(Pixel ink) const { return walked_[index(ink)] == 0; }

  /// Follows the line between an ink pixel and the background to its left until it closes.
  Polygon walk(Pixel start) {
    constexpr Pixel kWest = {-1, 0};
    Polygon polygon;
    Pixel ink = start;
    Pixel out = kWest;  // from the ink to the background
    do {
      if (out == kWest) walked_[index(ink)] = 1;
      polygon.push_back(crossing(ink, out));
      const Pixel ahead = {out.y, -out.x};
      const float straight = value(ink + ahead);
      const float diagonal = value(ink + ahead + out);
      // At a saddle the mean of the four corners says whether the ink is joined.
      if (diagonal > 0 &&
          (straight > 0 || value(ink) + value(ink + out) + straight + diagonal > 0)) {
        ink = ink + ahead + out;
        out = {-ahead.x, -ahead.y};
      } else if (straight > 0) {
        ink = ink + ahead;
      } else {
        out = ahead;
      }
    } while (ink != start || out != kWest);
    return polygon;
  }

 private:
  std::size_t index(Pixel p) const { return static_cast<std::size_t>(p.y) * field_.width + p.x; }

  bool contains(Pixel p) const {
    return p.x >= 0 && p.y >= 0 && p.x < field_.width && p.y < field_.height;
  }

  float value(Pixel p) const { return contains(p) ? field_.at(p.x, p.y) : -1; }

  /// Within a hairline the field has a ridge, and interpolating across it would thin the ink. The
  /// slope on the background's side is then the true one; and the other way round in a narrow gap.
  float zero_between(Pixel ink, Pixel out) const {
    const Pixel in = {-out.x, -out.y};
    const float inside = value(ink);
    const float outside = value(ink + out);
    const float fall = inside - outside;
    if (!contains(ink + in) || !contains(ink + out + out)) return inside / fall;
    const float fall_before = value(ink + in) - inside;
    const float fall_after = outside - value(ink + out + out);
    if (fall_before < 0 && fall_after > fall) return 1 + outside / fall_after;
    return inside / (fall_after < 0 ? std::max(fall, fall_before) : fall);
  }

  Point crossing(Pixel ink, Pixel out) const {
    // Staying off the centres keeps neighbouring points, and neighbouring lines, apart.
    constexpr float kMargin = 0.01F;
    const float t = contains(ink + out) ? zero_between(ink, out) : 0.5F;
    const float step = t > kMargin ? std::min(t, 1 - kMargin) : kMargin;
    return {ink.x + 0.5F + out.x * step, ink.y + 0.5F + out.y * step};
  }

  const Field& field_;
  std::vector<std::uint8_t> walked_;
};

}  // namespace

std::vector<Polygon> zero_lines(const Field& field) {
  std::vector<Polygon> polygons;
  Walker walker(field);
  for (int y = 0; y < field.height; ++y) {
    bool was_ink = false;
    for (int x = 0; x < field.width; ++x) {
      const bool is_ink = field.at(x, y) > 0;
      if (is_ink && !was_ink && walker.is_new({x, y})) polygons.push_back(walker.walk({x, y}));
      was_ink = is_ink;
    }
  }
  return polygons;
}

}  // namespace fewfont
