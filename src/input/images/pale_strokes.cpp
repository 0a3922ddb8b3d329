#include "input/images/pale_strokes.h"

#include <array>
#include <numbers>

#include "input/images/blobs.h"
#include "input/images/filters.h"

namespace fewfont {
namespace {

// As shares of the pen's darkness: a pale line's edge, and the least and most at its middle.
constexpr float kEdge = 0.07F;
constexpr float kPalest = 0.13F;
constexpr float kDark = 0.62F;
constexpr float kPlain = 0.38F;   // so dark that even a short one counts
constexpr float kNoise = 0.035F;  // of the paper's lightness
// In widths of the pen. What a scanner leaves of a printed guide is shorter or thinner.
constexpr float kLeastArea = 1.1F;
constexpr float kThinnest = 0.56F;
constexpr float kLongest = 60;
constexpr int kDirections = 8;

/// How much darker each pixel beside the ink is than the paper on both its sides, in the direction
/// where that is most. The rim of a stroke has ink on one side, and so gets nothing.
Field ridges_of(const Field& ink, const Field& darkness, const Pen& pen, float edge) {
  std::array<Point, kDirections> sides;
  for (int i = 0; i < kDirections; ++i) {
    const float angle = i * std::numbers::pi_v<float> / kDirections;
    sides[i] = Point{std::cos(angle), std::sin(angle)} * (pen.width + 2);
  }
  Field ridges(ink.width, ink.height, 0);
  for (int y = 0; y < ink.height; ++y) {
    for (int x = 0; x < ink.width; ++x) {
      if (ink.at(x, y) > 0 || darkness.at(x, y) <= edge) continue;
      const Point at = {x + 0.5F, y + 0.5F};
      for (const Point side : sides) {
        const auto is_stroke = [&](float share) {
          return value_at(ink, at + side * share) > 0 ||
                 value_at(darkness, at + side * share) > 1.8F * darkness.at(x, y);
        };
        if (std::ranges::any_of(std::array{-0.66F, -0.33F, 0.33F, 0.66F}, is_stroke)) continue;
        const float beside = std::max(value_at(darkness, at + side), value_at(darkness, at - side));
        ridges.at(x, y) = std::max(ridges.at(x, y), darkness.at(x, y) - beside);
      }
    }
  }
  return ridges;
}

Point farthest(std::span<const Point> points, Point from) {
  return std::ranges::max(points, {}, [&](Point p) { return length(p - from); });
}

/// Decides on the pale lines, by the dark ink.
class Joiner {
 public:
  Joiner(const Field& ink, const Field& darkness, const Pen& pen)
      : pen_(pen),
        edge_(std::max(kEdge * pen.darkness, kNoise)),
        blur_(std::clamp(static_cast<int>(pen.width / 3), 2, 5)),
        ridges_(ridges_of(ink, darkness, pen, edge_)),
        near_ink_(dilated(ink, blur_)) {}

  void add_to(Field& ink) const {
    for (const Blob& line : blobs_above(ridges_, edge_)) {
      if (line.area < 3 * kLongest * pen_.width * pen_.width) add_if_joining(line, ink);
    }
  }

 private:
  void add_if_joining(const Blob& line, Field& ink) const {
    std::vector<Point> contacts;
    std::vector<Point> clear;  // of the dark ink's blur
    std::vector<float> heights;
    line.for_each_pixel([&](int x, int y) {
      (near_ink_.at(x, y) > 0 ? contacts : clear).push_back({x + 0.5F, y + 0.5F});
      if (near_ink_.at(x, y) <= 0) heights.push_back(ridges_.at(x, y));
    });
    // The blob may run on round the tip of a dark stroke, which must not thicken.
    std::erase_if(contacts, [&](Point at) { return !is_beside(clear, at); });
    if (contacts.empty()) return;
    const float strength = quantile(std::move(heights), 0.8F);
    const Point start = farthest(contacts, line.centre);
    const Point end = farthest(contacts, start);
    const float least_area = strength > kPlain * pen_.darkness ? kLeastArea / 3 : kLeastArea;
    if (clear.size() < least_area * pen_.width * pen_.width) return;
    std::vector<Point> pixels = std::move(clear);
    pixels.insert(pixels.end(), contacts.begin(), contacts.end());
    if (strength < std::max(kPalest * pen_.darkness, 1.5F * edge_) ||
        !joins(pixels, start, end, strength) || runs_on(start, end, strength) ||
        runs_on(end, start, strength))
      return;
    // A line that is ink already must not thicken.
    const auto is_lost = [&](Point at) {
      return value_at(ridges_, at) > 0.8F * strength && value_at(ink, at) <= 0;
    };
    if (std::ranges::count_if(pixels, is_lost) < pen_.width) return;
    for (const Point at : pixels) {
      float& value = ink.at(static_cast<int>(at.x), static_cast<int>(at.y));
      value = std::max(value, value_at(ridges_, at) - strength / 2);
    }
    for (const Point contact : {start, end}) close_gap(ink, contact);
  }

  bool is_beside(std::span<const Point> pixels, Point at) const {
    return std::ranges::any_of(pixels,
                               [&](Point pixel) { return length(pixel - at) <= blur_ + 1; });
  }

  /// Whether the line is one stroke of the pen, with its ends where it meets the ink.
  bool joins(std::span<const Point> pixels, Point start, Point end, float strength) const {
    float inked = 0;
    Box box;
    for (const Point at : pixels) {
      inked += value_at(ridges_, at) > strength / 2;
      box.include(at);
    }
    const float span = length(end - start);
    const float size = std::max(box.width(), box.height());
    return span > pen_.width + 2 * blur_ && size < std::min(1.6F * span, kLongest * pen_.width) &&
           pixels.size() < 2.2F * span * (pen_.width + 2) && inked > kThinnest * pen_.width * span;
  }

  /// Whether it comes out on the far side of the ink at `end`, as a guide or the ruling does.
  bool runs_on(Point start, Point end, float strength) const {
    const Point along = unit(end - start);
    const Point across = {-along.y, along.x};
    float sum = 0;
    int count = 0;
    for (int step = 1; step < 6 * pen_.width + 4 * blur_ && count < 2 * pen_.width + 4; ++step) {
      const Point at = end + along * static_cast<float>(step);
      if (value_at(near_ink_, at) > 0) continue;
      float darkest = 0;
      for (const float aside : {-0.6F, 0.0F, 0.6F}) {
        const Point probe = at + across * (aside * (pen_.width + 2));
        if (value_at(near_ink_, probe) <= 0) darkest = std::max(darkest, value_at(ridges_, probe));
      }
      sum += darkest;
      ++count;
    }
    return count > 0 && sum / count > 0.55F * strength;
  }

  /// The ink's blur may hide the last pixel or two of the line.
  void close_gap(Field& ink, Point contact) const {
    const int reach = 2 * blur_;
    const int left = std::max(0, static_cast<int>(contact.x) - reach);
    const int bottom = std::max(0, static_cast<int>(contact.y) - reach);
    Field around(std::min(2 * reach + 1, ink.width - left),
                 std::min(2 * reach + 1, ink.height - bottom), 0);
    for (int y = 0; y < around.height; ++y)
      std::copy_n(&ink.at(left, bottom + y), around.width, &around.at(0, y));
    around = closed(std::move(around), 1 + blur_ / 3);
    for (int y = 0; y < around.height; ++y)
      std::copy_n(&around.at(0, y), around.width, &ink.at(left, bottom + y));
  }

  Pen pen_;
  float edge_;
  int blur_;  // pixels
  Field ridges_;
  Field near_ink_;
};

}  // namespace

void join_pale_strokes(Field& ink, const Field& darkness, const Pen& pen) {
  if (pen.darkness == 0) return;
  // A pale line may be ink in patches, so only dark ink counts as where it starts and ends.
  Field dark = ink;
  for (std::size_t i = 0; i < dark.values.size(); ++i)
    dark.values[i] = std::min(ink.values[i], darkness.values[i] - kDark * pen.darkness);
  Joiner(dark, darkness, pen).add_to(ink);
}

}  // namespace fewfont
