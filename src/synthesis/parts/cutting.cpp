#include "synthesis/parts/cutting.h"

#include <tuple>
#include <utility>

#include "core/geometry/measures.h"
#include "synthesis/parts/edge_pieces.h"
#include "synthesis/parts/template_fitting.h"

namespace fewfont {
namespace {

constexpr float kStep = 0.04F;  // of the glyph's size
// Costs of a cut, against the length of edge, in steps, that is put in a part it does not match.
constexpr float kCostAtCorner = 6;
constexpr float kCostOnSmoothEdge = 14;
constexpr float kLeastShare = 0.1F;
constexpr float kDamageOfStrayHole = 10;

/// The angle by which the edge turns left at the start of each piece, which is at concave corners.
std::vector<float> turns_of(const EdgeRing& ring) {
  std::vector<float> turns;
  Point before = ring.back().chord();
  for (const EdgePiece& piece : ring) {
    const Point after = piece.chord();
    turns.push_back(std::atan2(cross(before, after), dot(before, after)));
    before = after;
  }
  return turns;
}

/// Of cutting at the start of each piece. A rounded corner is a corner too.
std::vector<float> cut_costs(const EdgeRing& ring, const std::vector<float>& turns, float reach) {
  constexpr float kFullCorner = 1.3F;  // radians
  const int size = static_cast<int>(ring.size());
  std::vector<float> costs;
  for (int i = 0; i < size; ++i) {
    float turn = turns[i];
    for (const int sense : {-1, 1}) {
      float far = 0;
      for (int k = 1; k < size / 2 && far < reach; ++k) {
        const int j = (i + sense * k + size) % size;
        far += length(ring[sense > 0 ? (j + size - 1) % size : j].chord());
        turn += turns[j] * std::max(0.0F, 1 - far / reach);
      }
    }
    const float share = std::max(turn, 0.0F) / kFullCorner;
    costs.push_back(std::lerp(kCostOnSmoothEdge, kCostAtCorner, std::min(share, 1.0F)) -
                    0.2F * share);
  }
  return costs;
}

using Costs = std::array<float, kMostParts>;

/// The part of each piece of a ring, by Viterbi's algorithm. It goes round three times and keeps
/// the middle turn, so that the ring's start does not matter.
std::vector<int> cheapest_labels(std::span<const Costs> pieces, std::span<const float> cuts) {
  const std::size_t size = pieces.size();
  std::vector<std::array<int, kMostParts>> came_from(3 * size);
  Costs totals{};
  const auto cheapest = [&] {
    return static_cast<int>(std::ranges::min_element(totals) - totals.begin());
  };
  for (std::size_t i = 0; i < came_from.size(); ++i) {
    const int best = cheapest();
    const float changing = totals[best] + cuts[i % size];
    for (int part = 0; part < kMostParts; ++part) {
      came_from[i][part] = totals[part] <= changing ? part : best;
      totals[part] = std::min(totals[part], changing) + pieces[i % size][part];
    }
  }
  std::vector<int> labels(size);
  int part = cheapest();
  for (std::size_t i = came_from.size(); i-- > size;) {
    labels[i % size] = part;
    part = came_from[i][part];
  }
  return labels;
}

struct LabelledRing {
  EdgeRing pieces;
  std::vector<float> turns;
  std::vector<int> labels;
};

/// Pieces in a row that go to one part.
struct Run {
  const LabelledRing* ring;
  int first, count;

  int index(int i) const {
    return (first + i + std::ssize(ring->pieces)) % std::ssize(ring->pieces);
  }
  const EdgePiece& front() const { return ring->pieces[index(0)]; }
  const EdgePiece& back() const { return ring->pieces[index(count - 1)]; }

  /// Drops what is left of a rounded corner at either end.
  void trim(float reach) {
    constexpr float kLeastTurn = 0.12F;
    float dropped = 0;
    while (count > 2 && ring->turns[index(1)] > kLeastTurn) {
      dropped += length(front().chord());
      if (dropped >= reach) break;
      first = index(1);
      --count;
    }
    dropped = 0;
    while (count > 2 && ring->turns[index(count - 1)] > kLeastTurn) {
      dropped += length(back().chord());
      if (dropped >= reach) break;
      --count;
    }
  }
};

/// A hole whose surroundings went to another part would show as ink.
bool is_stray_hole(const Contour& contour, const Outline& outline) {
  if (area(Outline{contour}) >= 0) return false;
  const Point inside = bounds({contour}).centre();
  return std::ranges::none_of(outline, [&](const Contour& other) {
    return area(Outline{other}) > 0 && surrounds(flatten(other, 2), inside);
  });
}

class Cutter {
 public:
  Cutter(std::vector<LabelledRing> rings, float stroke, bool has_square_ends)
      : rings_(std::move(rings)), stroke_(stroke), has_square_ends_(has_square_ends) {}

  /// The parts from `first` to `last` as one.
  Part part(int first, int last) const {
    Part result;
    std::vector<Run> runs;
    for (const LabelledRing& ring : rings_) {
      const int size = static_cast<int>(ring.pieces.size());
      const auto is_in = [&](int i) {
        const int label = ring.labels[(i + size) % size];
        return label >= first && label <= last;
      };
      const std::size_t before = runs.size();
      for (int i = 0; i < size; ++i) {
        if (!is_in(i) || is_in(i - 1)) continue;
        Run run{&ring, i, 1};
        while (is_in(i + run.count)) ++run.count;
        run.trim(stroke_ / 2);
        runs.push_back(run);
      }
      if (runs.size() == before && is_in(0)) {
        append_pieces(ring.pieces, 0, size, result.outline.emplace_back());
        result.outline.back().pop_back();
      }
    }
    close(runs, result);
    result.damage +=
        kDamageOfStrayHole * static_cast<float>(std::erase_if(
                                 result.outline, [copy = result.outline](const Contour& one) {
                                   return is_stray_hole(one, copy);
                                 }));
    return result;
  }

 private:
  /// For each run, the one whose start its end is joined to. The nearest are paired first.
  static std::vector<int> successors(const std::vector<Run>& runs) {
    std::vector<std::tuple<float, int, int>> gaps;
    for (int from = 0; from < std::ssize(runs); ++from) {
      for (int to = 0; to < std::ssize(runs); ++to)
        gaps.emplace_back(length(runs[to].front().first() - runs[from].back().last()), from, to);
    }
    std::ranges::sort(gaps);
    std::vector<int> next(runs.size(), -1);
    std::vector<bool> is_taken(runs.size());
    for (const auto& [gap, from, to] : gaps) {
      if (next[from] >= 0 || is_taken[to]) continue;
      next[from] = to;
      is_taken[to] = true;
    }
    return next;
  }

  void close(const std::vector<Run>& runs, Part& part) const {
    std::vector<int> next = successors(runs);
    for (int first = 0; first < std::ssize(runs); ++first) {
      if (next[first] < 0) continue;
      Contour& contour = part.outline.emplace_back();
      for (int i = first; next[i] >= 0; i = std::exchange(next[i], -1)) {
        append_pieces(runs[i].ring->pieces, runs[i].first, runs[i].count, contour);
        part.damage += bridge(runs[i].back(), runs[next[i]].front(), contour) / stroke_;
      }
    }
  }

  /// Appends the nodes between two pieces, and returns how far apart they are.
  float bridge(const EdgePiece& from, const EdgePiece& to, Contour& contour) const {
    const Point start = from.last();
    const Point end = to.first();
    const Point out = unit(from.chord());
    const Point in = unit(to.chord());
    const Point across = unit(end - start);
    const float gap = length(end - start);
    if (std::min(dot(out, across), dot(in, across)) > 0.995F) return gap;
    if (dot(out, in) < -0.5F && cross(out, across) < 0) {
      // The end of a stroke.
      const float reach = std::min(gap, stroke_) * (has_square_ends_ ? 0.3F : 0.5F);
      const Point tip = lerp(start, end, 0.5F) + unit(out - in) * reach;
      const Point side = (end - start) * 0.5F;
      if (has_square_ends_) {
        contour.insert(contour.end(), {{start + out * reach}, {end - in * reach}});
      } else {
        const Point square = side - out * dot(side, out);
        contour.insert(contour.end(), {{tip - square, false}, {tip + square, false}});
      }
      return gap;
    }
    const auto handle = [&](Point direction) {
      return direction * (gap * 0.3F * std::clamp(2 * dot(direction, across), 0.0F, 1.0F));
    };
    contour.insert(contour.end(), {{start + handle(out), false}, {end - handle(in), false}});
    return gap;
  }

  std::vector<LabelledRing> rings_;
  float stroke_;
  bool has_square_ends_;
};

}  // namespace

CutGlyph cut(const Outline& outline, const StrokeTemplate& strokes, bool has_square_ends) {
  const float step = kStep * size_of(outline);
  const float stroke = stroke_width(outline);
  std::vector<LabelledRing> rings;
  std::vector<StrokeSample> samples;
  std::vector<std::vector<std::size_t>> sample_of;  // for each piece; short ones share
  for (EdgeRing& ring : edge_rings(outline, step)) {
    sample_of.emplace_back();
    Point along;
    for (const EdgePiece& piece : ring) {
      sample_of.back().push_back(samples.size());
      along = along + piece.chord();
      if (length(along) < 0.9F * step && &piece != &ring.back()) continue;
      const Point inward = unit({along.y, -along.x});
      samples.push_back({piece.last() - along * 0.5F + inward * (stroke / 2), along,
                         static_cast<int>(rings.size())});
      along = {};
    }
    rings.push_back({std::move(ring), {}, {}});
  }
  if (samples.empty() || !(stroke > 0)) return {};

  const TemplateFit fit = fit_template(strokes, samples);
  for (std::size_t r = 0; r < rings.size(); ++r) {
    LabelledRing& ring = rings[r];
    std::vector<Costs> costs(ring.pieces.size());
    for (std::size_t i = 0; i < costs.size(); ++i) {
      for (int part = 0; part < kMostParts; ++part) {
        costs[i][part] = -std::log(fit.shares[sample_of[r][i]][part] + kLeastShare) *
                         length(ring.pieces[i].chord()) / step;
      }
    }
    ring.turns = turns_of(ring.pieces);
    ring.labels = cheapest_labels(costs, cut_costs(ring.pieces, ring.turns, step));
  }
  const Cutter cutter(std::move(rings), stroke, has_square_ends);
  CutGlyph result;
  for (int part = 0; part < kMostParts; ++part) {
    result[part] = cutter.part(part, part);
    result[part].misfit = fit.misfit[part];
  }
  result[kFirstTwo] = cutter.part(0, 1);
  result[kFirstTwo].misfit = std::max(fit.misfit[0], fit.misfit[1]);
  return result;
}

}  // namespace fewfont
