#include "training/segmenter/clutter.h"

#include <utility>

#include "core/geometry/pen_trail.h"
#include "training/segmenter/writer.h"

namespace fewfont {
namespace {

class Sheet {
 public:
  Sheet(Random& random, int side) : random_(random), side_(side), depth_(side, side, -2) {}

  void rule(bool is_upright) {
    const float pitch = random_.between(28, 90);
    const float radius = random_.between(0.3F, 1.1F);
    const float slope = random_.around_zero(0.06F);
    // What is left after most of a line has been taken out.
    const float kept = random_.chance(0.5F) ? 1 : random_.between(0.2F, 0.8F);
    constexpr int kPiece = 12;
    const float first = random_.between(0, pitch);
    for (int line = 0; first + line * pitch < side_; ++line) {
      const float across = first + line * pitch;
      const auto at = [&](int along) {
        const Point point = {static_cast<float>(along), across + slope * along};
        return is_upright ? Point{point.y, point.x} : point;
      };
      for (int along = 0; along < side_; along += kPiece) {
        if (random_.chance(kept)) add_stroke({at(along), at(along + kPiece)}, radius, depth_);
      }
    }
  }

  /// A QR code, or only its corner square.
  void code() {
    const float module = random_.between(1.5F, 7);
    const int count = random_.chance(0.5F) ? 7 : 21;
    const Point origin = anywhere() - Point{1, 1} * (module * count / 2);
    for (int y = 0; y < count; ++y) {
      for (int x = 0; x < count; ++x) {
        const int ring = std::max(std::abs(x - 3), std::abs(y - 3));
        const Point at = origin + Point{x * module, y * module};
        if (ring <= 4 ? ring != 2 && ring != 4 : random_.chance(0.5F))
          fill({at.x, at.y, at.x + module, at.y + module});
      }
    }
  }

  void binding() {
    const Point size = {random_.between(2, 9), random_.between(5, 22)};
    const float pitch = 2 * size.x + random_.between(5, 30);
    const float radius = random_.between(0.6F, 3);
    const float hole = random_.between(-3, 8);
    const Point first = {random_.between(-pitch, 0), anywhere().y};
    for (int count = 0; first.x + count * pitch < side_; ++count) {
      const Point at = first + Point{count * pitch, 0};
      Stroke ring;
      for (int i = 0; i <= 16; ++i)
        ring.push_back(at + Point{size.x * std::sin(i * 0.393F), size.y * std::cos(i * 0.393F)});
      add_stroke(ring, radius, depth_);
      fill({at.x - hole, at.y - size.y - hole, at.x + hole, at.y - size.y + hole});
    }
    if (random_.chance(0.5F)) depth_ = transposed(depth_);
  }

  void edge() {
    const Point along = random_.chance(0.5F) ? Point{1, random_.around_zero(0.2F)}
                                             : Point{random_.around_zero(0.2F), 1};
    const Point at = anywhere();
    add_stroke({at - along * random_.between(10, side_), at + along * random_.between(10, side_)},
               std::exp(random_.between(-0.7F, 2)), depth_);
  }

  void scribble() {
    Stroke stroke = {anywhere()};
    float angle = random_.between(0, 7);
    const float bend = random_.around_zero(0.4F);
    for (std::size_t i = 20 + random_.below(60); i > 0; --i) {
      angle += bend + random_.around_zero(0.3F);
      stroke.push_back(stroke.back() + Point{std::cos(angle), std::sin(angle)} * 5);
    }
    add_stroke(stroke, random_.between(0.5F, 1.6F), depth_);
  }

  void dust() {
    for (std::size_t i = random_.below(12); i > 0; --i) {
      const Point at = anywhere();
      add_stroke({at, at + Point{random_.around_zero(3), random_.around_zero(3)}},
                 random_.between(0, 0.9F), depth_);
    }
  }

  /// Lays what has been drawn on the page, and forgets it.
  void print_on(Field& page, float darkness) {
    for (std::size_t i = 0; i < page.values.size(); ++i) {
      const float ink = std::clamp(std::exchange(depth_.values[i], -2) + 0.5F, 0.0F, 1.0F);
      page.values[i] = std::max(page.values[i], darkness * ink);
    }
  }

 private:
  Point anywhere() { return {random_.between(0, side_), random_.between(0, side_)}; }

  void fill(const Box& box) {
    for (int y = std::max<int>(box.bottom, 0); y < std::min<int>(box.top, side_); ++y) {
      for (int x = std::max<int>(box.left, 0); x < std::min<int>(box.right, side_); ++x)
        depth_.at(x, y) = 1;
    }
  }

  Random& random_;
  int side_;
  Field depth_;
};

}  // namespace

void add_stroke(const Stroke& stroke, float radius, Field& depth) {
  for (std::size_t i = stroke.size() > 1 ? 1 : 0; i < stroke.size(); ++i)
    add_pen_trail(stroke[i == 0 ? 0 : i - 1], radius, stroke[i], radius, depth);
}

Field clutter(Random& random, int side) {
  Field page(side, side, 0);
  Sheet sheet(random, side);
  if (random.chance(0.22F)) {
    sheet.rule(false);
    if (random.chance(0.4F)) sheet.rule(true);
    sheet.print_on(page, random.between(0.15F, random.chance(0.7F) ? 0.5F : 1));
  }
  for (const auto draw :
       {&Sheet::code, &Sheet::binding, &Sheet::edge, &Sheet::scribble, &Sheet::dust}) {
    if (!random.chance(draw == &Sheet::dust ? 0.2F : 0.025F)) continue;
    (sheet.*draw)();
    sheet.print_on(page, random.between(0.3F, 1.2F));
  }
  return page;
}

Stroke crossing_out(Random& random, const Box& box) {
  const std::size_t passes = 1 + random.below(4);
  const bool zigzags = random.chance(0.35F);
  const std::size_t turns = zigzags ? 2 + box.width() / random.between(2.5F, 8) : passes;
  Stroke stroke;
  for (std::size_t i = 0; i <= turns; ++i) {
    const float along = zigzags ? static_cast<float>(i) / turns : i % 2;
    const float up = zigzags ? i % 2 : 0.5F + random.around_zero(0.15F + 0.1F * passes);
    stroke.push_back({box.left + along * box.width() + random.around_zero(4),
                      box.bottom + up * box.height() + random.around_zero(2)});
  }
  return stroke;
}

void degrade(Random& random, Field& darkness) {
  const float blur = random.between(0, 0.26F);
  for (int pass = 0; pass < 2; ++pass) {
    const Field sharp = darkness;
    const std::size_t step = pass == 0 ? 1 : darkness.width;
    for (std::size_t i = step; i + step < sharp.values.size(); ++i) {
      darkness.values[i] +=
          blur * (sharp.values[i - step] + sharp.values[i + step] - 2 * sharp.values[i]);
    }
  }
  constexpr int kPressureStep = 6;
  Field pressure(darkness.width / kPressureStep + 2, darkness.height / kPressureStep + 2, 0);
  const float gain = random.between(0.7F, 1.3F);
  const float unevenness = random.between(0, 0.55F);
  for (float& value : pressure.values) value = gain * (1 + random.around_zero(unevenness));
  const float grain = random.between(0, 0.12F);
  // A generator of its own, since a draw from `random` for each pixel would take most of the time.
  auto state = static_cast<std::uint32_t>(random.below(1U << 31U));
  for (int y = 0; y < darkness.height; ++y) {
    for (int x = 0; x < darkness.width; ++x) {
      float& value = darkness.at(x, y);
      if (value > 0.01F)
        value *= value_at(pressure, Point{x + 0.5F, y + 0.5F} * (1.0F / kPressureStep));
      state = state * 1664525U + 1013904223U;
      value =
          std::clamp(value + grain * (static_cast<float>(state >> 8U) * 0x1p-23F - 1), 0.0F, 1.3F);
    }
  }
}

}  // namespace fewfont
