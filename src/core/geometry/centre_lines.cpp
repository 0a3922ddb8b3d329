#include "core/geometry/centre_lines.h"

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/geometry/field_frame.h"
#include "core/geometry/skeleton.h"

namespace fewfont {
namespace {

// In depths at a junction: how far it bends its lines, and the longest line to a free end that is
// only a corner's.
constexpr float kBent = 1.5F;
constexpr float kLongestSpur = 1.3F;
constexpr int kSmoothings = 6;

/// The pixels of a skeleton, each with those that it leads to.
using Graph = std::map<int, std::vector<int>>;
using Chain = std::vector<int>;

Graph graph_of(const Field& marks) {
  Graph graph;
  const auto is_set = [&](int i) { return marks.values[i] > 0; };
  for (int i = 0; i < std::ssize(marks.values); ++i) {
    if (!is_set(i)) continue;
    std::vector<int>& next = graph[i];
    for (const int dy : {-marks.width, 0, marks.width}) {
      for (const int dx : {-1, 0, 1}) {
        // A diagonal beside a way round the corner would make a triangle.
        const bool is_shortcut = dx != 0 && dy != 0 && (is_set(i + dx) || is_set(i + dy));
        if (dx + dy != 0 && is_set(i + dx + dy) && !is_shortcut) next.push_back(i + dx + dy);
      }
    }
  }
  return graph;
}

/// A chain also ends at each of the `corners`.
std::vector<Chain> chains_of(const Graph& graph, const std::set<int>& corners = {}) {
  const auto is_passed = [&](int pixel) {
    return graph.at(pixel).size() == 2 && !corners.contains(pixel);
  };
  Graph left = graph;
  std::vector<Chain> chains;
  for (const bool rings : {false, true}) {
    for (const auto& [start, next] : graph) {
      if (next.empty() && !rings) chains.push_back({start, start});
      while ((rings || !is_passed(start)) && !left[start].empty()) {
        Chain& chain = chains.emplace_back(1, start);
        do {
          const int from = chain.back();
          chain.push_back(left[from].back());
          left[from].pop_back();
          std::erase(left[chain.back()], from);
        } while (is_passed(chain.back()) && !left[chain.back()].empty());
      }
    }
  }
  return chains;
}

void prune_spurs(Graph& graph, const Field& field) {
  std::vector<Chain> chains = chains_of(graph);
  std::ranges::stable_sort(chains, {}, &Chain::size);
  for (Chain& chain : chains) {
    if (!graph.contains(chain.front()) || !graph.contains(chain.back())) continue;
    if (graph[chain.front()].size() == 1) std::ranges::reverse(chain);
    if (graph[chain.front()].size() < 3 || graph[chain.back()].size() != 1 ||
        chain.size() > 1 + kLongestSpur * field.values[chain.front()])
      continue;
    std::erase(graph[chain[0]], chain[1]);
    for (const int pixel : std::span(chain).subspan(1)) graph.erase(pixel);
  }
}

Point centre_of(int pixel, const Field& field) {
  const auto [y, x] = std::div(pixel, field.width);
  return {x + 0.5F, y + 0.5F};
}

/// Where a line turns sharply within the width of its stroke.
std::set<int> corners_of(const Graph& graph, const Field& field) {
  constexpr float kGentlestTurn = 0.35F;  // its cosine
  std::set<int> corners;
  for (const Chain& chain : chains_of(graph)) {
    std::optional<std::pair<float, int>> sharpest;  // of the bend that is being passed
    for (int i = 0; i < std::ssize(chain); ++i) {
      const int reach = 2 + std::lround(field.values[chain[i]]);
      const auto at = [&](int step) { return centre_of(chain[i + step], field); };
      const bool is_inside = i >= reach && i + reach < std::ssize(chain);
      const float turn = is_inside ? dot(unit(at(0) - at(-reach)), unit(at(reach) - at(0))) : 1;
      if (turn < kGentlestTurn) {
        sharpest = std::min(sharpest.value_or(std::pair(1.0F, 0)), std::pair(turn, chain[i]));
      } else if (sharpest) {
        corners.insert(sharpest->second);
        sharpest.reset();
      }
    }
  }
  return corners;
}

/// A free end hooks into a corner of the stroke's cut, so it is drawn straight on instead.
void straighten_end(CentreLine& line) {
  const int hook = 1 + std::lround(kBent * line[line.size() * 3 / 4].depth);
  if (std::ssize(line) <= 4 * hook) return;
  const Point tip = line.back().at;
  line.resize(line.size() - hook);
  const CentrePoint last = line.back();
  const Point along = unit(last.at - line[line.size() - 1 - hook].at);
  line.push_back({last.at + along * dot(along, tip - last.at), last.depth});
}

/// Moves the points from the pixels' centres onto the ridge, and evens them out.
CentreLine on_ridge(const Chain& chain, const Field& field) {
  CentreLine line;
  for (const int pixel : chain) line.push_back({centre_of(pixel, field), field.values[pixel]});
  const CentreLine rough = line;
  const int last = std::ssize(line) - 1;
  for (int i = 0; i <= last; ++i) {
    const Point along = unit(rough[std::min(i + 3, last)].at - rough[std::max(i - 3, 0)].at);
    // Across a stroke the distance is a tent, and two places on its slopes tell its top.
    const float step = std::min(1.5F, rough[i].depth);
    const Point across = {-along.y, along.x};
    const float one = value_at(field, rough[i].at + across * step);
    const float other = value_at(field, rough[i].at - across * step);
    line[i].at = rough[i].at + across * ((one - other) / 2);
    line[i].depth = std::min((one + other) / 2 + step, rough[i].depth + 0.7F);
  }
  for (int pass = 0; pass < kSmoothings; ++pass) {
    CentrePoint before = line.front();
    for (int i = 1; i < last; ++i) {
      const CentrePoint& after = line[i + 1];
      before = std::exchange(line[i], {lerp(line[i].at, lerp(before.at, after.at, 0.5F), 0.5F),
                                       (2 * line[i].depth + before.depth + after.depth) / 4});
    }
  }
  return line;
}

/// Finds the point nearest to the lines that run into it.
class Junction {
 public:
  void add_place(const CentrePoint& place) {
    sum_ = {sum_.at + place.at, sum_.depth + place.depth};
    ++places_;
  }

  void add_line(Point through, Point direction) {
    const Point normal = {-direction.y, direction.x};
    xx_ += normal.x * normal.x;
    xy_ += normal.x * normal.y;
    yy_ += normal.y * normal.y;
    pull_ = pull_ + normal * dot(normal, through);
  }

  /// Least squares, held lightly to where the skeleton has it, for lines that are near parallel.
  Point meeting() const {
    constexpr float kHold = 0.06F;
    const Point own = sum_.at * (1 / places_);
    const Point pull = pull_ + own * kHold;
    const float xx = xx_ + kHold;
    const float yy = yy_ + kHold;
    const Point shift = Point{yy * pull.x - xy_ * pull.y, xx * pull.y - xy_ * pull.x} *
                            (1 / (xx * yy - xy_ * xy_)) -
                        own;
    return own + unit(shift) * std::min(length(shift), 2 * sum_.depth / places_);
  }

 private:
  CentrePoint sum_ = {{}, 0};
  float places_ = 0;
  float xx_ = 0, xy_ = 0, yy_ = 0;
  Point pull_;
};

/// Cuts the bent stretches off, and draws the lines straight on to where they meet.
std::vector<CentreLine> joined(const Graph& graph, const Field& field) {
  const std::set<int> corners = corners_of(graph, field);
  std::vector<Chain> chains = chains_of(graph, corners);
  const auto is_junction = [&](int pixel) {
    return graph.at(pixel).size() > 2 || corners.contains(pixel);
  };
  // A crossing shows as two junctions close together.
  std::map<int, int> merged_into;
  const auto junction_of = [&](int pixel) {
    while (merged_into.contains(pixel)) pixel = merged_into[pixel];
    return pixel;
  };
  std::erase_if(chains, [&](const Chain& chain) {
    const int from = junction_of(chain.front());
    const int to = junction_of(chain.back());
    const bool is_within = is_junction(from) && is_junction(to) && from != to &&
                           chain.size() < 2 + kBent * field.values[from];
    if (is_within) merged_into[from] = to;
    return is_within;
  });

  std::map<int, Junction> junctions;
  std::vector<CentreLine> lines;
  for (Chain& chain : chains) {
    CentreLine& line = lines.emplace_back(on_ridge(chain, field));
    if (chain.front() == chain.back()) line.back() = line.front();
    const int longest_cut = (std::ssize(line) - 2) / 3;
    for (int end = 0; end < 2; ++end, std::ranges::reverse(line), std::ranges::reverse(chain)) {
      if (graph.at(chain.back()).size() == 1) straighten_end(line);
      if (!is_junction(chain.back())) continue;
      Junction& junction = junctions[junction_of(chain.back())];
      junction.add_place(line.back());
      const int bent = std::lround(kBent * line.back().depth);
      line.resize(line.size() - std::clamp(bent, 0, longest_cut));
      const Point inner = line[std::max<int>(0, std::ssize(line) - 2 - bent)].at;
      junction.add_line(line.back().at, unit(line.back().at - inner));
    }
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    CentreLine& line = lines[i];
    for (const int end : {chains[i].back(), chains[i].front()}) {
      if (is_junction(end))
        line.push_back({junctions[junction_of(end)].meeting(), line.back().depth});
      std::ranges::reverse(line);
    }
  }
  return lines;
}

}  // namespace

std::vector<CentreLine> centre_lines(const Outline& outline, float pixel) {
  const FieldFrame frame(outline, Transform::scaling(1 / pixel), 2);
  const Field field = frame.field(outline, 2 * stroke_width(outline) / pixel + 2);
  Graph graph = graph_of(skeleton(field));
  prune_spurs(graph, field);
  std::vector<CentreLine> lines = joined(graph, field);
  const Transform back = frame.to_pixels.inverse();
  for (CentreLine& line : lines) {
    for (CentrePoint& point : line) point = {back(point.at), point.depth * pixel};
  }
  return lines;
}

}  // namespace fewfont
