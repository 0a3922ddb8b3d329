#include "input/handwriting/ruling.h"

#include <array>

#include "input/images/filters.h"

namespace fewfont {
namespace {

constexpr int kProbes = 40;
constexpr int kTileHeight = 256;
constexpr float kSteepest = 0.12F;
constexpr float kFaintest = 0.03F;
constexpr float kPale = 0.25F;
constexpr int kWaver = 1;  // pixels that a line may stray from straight

/// A part of the page within which the lines are straight and parallel. They are looked for in a
/// few columns of pixels, its probes.
class Tile {
 public:
  Tile(const Field& page, int left, int right, int bottom)
      : page_(page),
        left_(left),
        right_(right),
        bottom_(bottom),
        top_(std::min(bottom + kTileHeight, page.height)),
        most_rise_(static_cast<int>(kSteepest * (right - left) / 2)),
        rows_(top_ - bottom_ + 2 * most_rise_) {
    for (int i = 0; i < kProbes; ++i) {
      for (int y = bottom_ - 2 * most_rise_; y < top_ + 2 * most_rise_; ++y) {
        float darkest = 0;
        for (int near = y - kWaver; near <= y + kWaver; ++near)
          darkest = std::max(darkest, at(probe_x(i), near));
        probes_[i].push_back(darkest);
      }
    }
  }

  int erase_lines(Field& result, bool must_span) const {
    const int rise = best_rise();
    const std::vector<float> lines = line_darkness(rise, must_span);
    const int thickest = 10 + (right_ - left_) / 40;
    int count = 0;
    for (int first = 0, end = 0; first < rows_; first = ++end) {
      while (end < rows_ && lines[end] > kFaintest) ++end;
      if (end == first || end - first > thickest) continue;
      ++count;
      for (int x = left_; x < right_; ++x) {
        const int base = bottom_ - most_rise_ + lift(x, rise);
        for (int y = std::max(base + first, bottom_); y < std::min(base + end, top_); ++y) {
          const float line = lines[y - base];
          const float beneath = (at(x, y) - line) / (1 - std::min(line, 0.5F));
          // A stroke would darken a pale line, so where none does it only passes between two.
          const bool is_bare = line < kPale && at(x, y) < 1.4F * line;
          const float bridge = is_bare ? 0 : crossing(x, y, base + first - 1, base + end);
          result.at(x, y) = std::max({0.0F, beneath, std::min(at(x, y), bridge)});
        }
      }
    }
    return count;
  }

 private:
  float at(int x, int y) const {
    return x < 0 || y < 0 || x >= page_.width || y >= page_.height ? 0 : page_.at(x, y);
  }
  int probe_x(int probe) const {
    return left_ + (2 * probe + 1) * (right_ - left_) / (2 * kProbes);
  }
  /// How far above its middle a line lies at `x`, if it lies `rise` above at its right end.
  int lift(int x, int rise) const {
    return static_cast<int>(std::lround(rise * (2.0F * (x - left_) / (right_ - left_) - 1)));
  }
  const float* sheared(int probe, int rise) const {
    return &probes_[probe][most_rise_ + lift(probe_x(probe), rise)];
  }

  int best_rise() const {
    std::pair<float, int> best = {0, 0};
    std::vector<float> sums(rows_);
    for (int rise = -most_rise_; rise <= most_rise_; ++rise) {
      std::ranges::fill(sums, 0);
      for (int i = 0; i < kProbes; ++i) {
        const float* probe = sheared(i, rise);
        // Capped, so that dark writing does not outvote pale lines.
        for (int row = 0; row < rows_; ++row) sums[row] += std::min(probe[row], 0.2F);
      }
      float sharpness = 0;
      for (const float sum : sums) sharpness += sum * sum * sum * sum;
      best = std::max(best, {sharpness, rise});
    }
    return best.second;
  }

  /// For each row, the darkness that it has nearly all the way along.
  std::vector<float> line_darkness(int rise, bool must_span) const {
    std::array<const float*, kProbes> probes{};
    for (int i = 0; i < kProbes; ++i) probes[i] = sheared(i, rise);
    std::vector<float> lines(rows_);
    std::array<float, kProbes> values{};
    for (int row = 0; row < rows_; ++row) {
      for (int i = 0; i < kProbes; ++i) values[i] = probes[i][row];
      if (std::ranges::count_if(values, [](float v) { return v < kFaintest / 2; }) > kProbes / 8)
        continue;
      const float ends = std::min(std::max(values[0], values[1]),
                                  std::max(values[kProbes - 2], values[kProbes - 1]));
      std::ranges::sort(values);
      lines[row] =
          std::min({values[kProbes * 2 / 5], 3 * values[kProbes / 8], must_span ? 2 * ends : 1});
    }
    return lines;
  }

  /// The darkness of a straight stroke through the pixel that shows on both sides of the line.
  float crossing(int x, int y, int below, int above) const {
    float darkest = 0;
    for (int halves = -2; halves <= 2; ++halves) {
      darkest = std::max(darkest, std::min(at(x + halves * (below - y) / 2, below),
                                           at(x + halves * (above - y) / 2, above)));
    }
    return darkest;
  }

  const Field& page_;
  int left_, right_, bottom_, top_, most_rise_, rows_;
  std::array<std::vector<float>, kProbes> probes_;
};

int remove_level_lines(Field& darkness, int length, bool must_span) {
  const int tiles = (darkness.width + length / 4) / length;
  const Field original = darkness;
  int count = 0;
  for (int i = 0; i < tiles; ++i) {
    for (int bottom = 0; bottom < darkness.height; bottom += kTileHeight) {
      const Tile tile(original, i * darkness.width / tiles, (i + 1) * darkness.width / tiles,
                      bottom);
      count += tile.erase_lines(darkness, must_span);
    }
  }
  return count;
}

}  // namespace

void remove_guides(Field& darkness) {
  remove_level_lines(darkness, darkness.width, true);
}

int remove_ruling(Field& darkness, int length) {
  int count = 0;
  for (int axis = 0; axis < 2; ++axis) {
    count += remove_level_lines(darkness, std::max(length, 1), false);
    darkness = transposed(darkness);
  }
  return count;
}

}  // namespace fewfont
