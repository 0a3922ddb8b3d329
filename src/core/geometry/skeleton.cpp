#include "core/geometry/skeleton.h"

#include <array>
#include <utility>

namespace fewfont {
namespace {

/// Anticlockwise from the east, so that the even ones share a side with the centre.
constexpr std::array<std::pair<int, int>, 8> kAround = {
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

std::array<float, 8> neighbours(const Field& field, int x, int y) {
  std::array<float, 8> values{};
  for (std::size_t i = 0; i < kAround.size(); ++i) {
    const int nx = x + kAround[i].first;
    const int ny = y + kAround[i].second;
    if (nx >= 0 && ny >= 0 && nx < field.width && ny < field.height) values[i] = field.at(nx, ny);
  }
  return values;
}

/// Yokoi's connectivity number is 1 just where a pixel can go without changing the topology.
bool is_simple(const std::array<float, 8>& around) {
  int number = 0;
  for (int i = 0; i < 8; i += 2) {
    if (around[i] <= 0 && (around[i + 1] > 0 || around[(i + 2) % 8] > 0)) ++number;
  }
  return number == 1;
}

/// Along a stroke the distance is level; on a slope, or towards a corner, it climbs by 0.7 or more.
bool is_on_crest(const Field& field, int x, int y) {
  constexpr float kSteepestCrest = 0.45F;
  const std::array<float, 8> around = neighbours(field, x, y);
  for (int i = 0; i < 8; ++i) {
    const float step = i % 2 == 0 ? 1 : std::sqrt(2.0F);
    if (around[i] - field.at(x, y) > kSteepestCrest * step) return false;
  }
  return true;
}

}  // namespace

Field edge(const Field& field) {
  Field marks(field.width, field.height, 0);
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x < field.width; ++x) {
      if (field.at(x, y) <= 0) continue;
      const std::array<float, 8> around = neighbours(field, x, y);
      if (std::min({around[0], around[2], around[4], around[6]}) <= 0) marks.at(x, y) = 1;
    }
  }
  return marks;
}

Field skeleton(const Field& field) {
  Field marks(field.width, field.height, 0);
  std::vector<int> shallowest_first;
  for (int i = 0; i < std::ssize(field.values); ++i) {
    if (field.values[i] <= 0) continue;
    marks.values[i] = 1;
    shallowest_first.push_back(i);
  }
  std::ranges::stable_sort(shallowest_first, {}, [&](int i) { return field.values[i]; });

  // The first round peels the slopes; the second thins crests that are two pixels wide.
  for (const bool keep_whole_crest : {true, false}) {
    for (bool changed = true; std::exchange(changed, false);) {
      for (const int i : shallowest_first) {
        if (marks.values[i] == 0) continue;
        const int x = i % field.width;
        const int y = i / field.width;
        const std::array<float, 8> around = neighbours(marks, x, y);
        const bool kept =
            keep_whole_crest ? is_on_crest(field, x, y) : std::ranges::count(around, 1.0F) == 1;
        if (kept || !is_simple(around)) continue;
        marks.values[i] = 0;
        changed = true;
      }
    }
  }
  return marks;
}

}  // namespace fewfont
