#include "core/tracing/spline_fit.h"

namespace fewfont {
namespace {

/// Least squares on the distances along the curve's normals (Blake and Isard's tangent distance),
/// which converges in two or three rounds where plain distances between points take dozens.
template <int kCount>
class Fitter {
 public:
  Fitter(const Polygon& points, const CurveEnd& start, const CurveEnd& end)
      : start_(start), end_(end) {
    const int steps = end.index - start.index;
    const float lead = length(points[start.index] - start.at) / Ring::kStep;
    const float total = lead + steps + length(points[end.index] - end.at) / Ring::kStep + 1e-3F;
    samples_ = std::min({steps + 1, kMostSamples, 3 + 2 * kCount + steps / 8});
    for (int i = 0; i < samples_; ++i) {
      const int step = (2 * i + 1) * (steps + 1) / (2 * samples_);
      targets_[i] = points[start.index + step];
      times_[i] = (lead + step) / total * kCount;
    }
    nodes_.front() = start.at;
    nodes_.back() = end.at;
    for (int j = 1; j <= kCount; ++j) nodes_[j] = lerp(start.at, end.at, (j - 0.5F) / kCount);
  }

  Spline fit() {
    if (kCount == 1 && start_.tangent && end_.tangent) {
      const float sine = cross(*start_.tangent, *end_.tangent);
      if (std::abs(sine) < 1e-3F) return {};
      nodes_[1] = start_.at + *start_.tangent * (cross(end_.at - start_.at, *end_.tangent) / sine);
      project();
    } else {
      for (const float sliding : {1.0F, 0.01F, 0.003F}) {
        improve(sliding);
        project();
      }
    }
    if (!constrain()) return {};
    Spline spline{kCount, {}, project()};
    std::copy_n(nodes_.begin() + 1, kCount, spline.controls.begin());
    return spline;
  }

 private:
  static constexpr int kMostSamples = 8 + 4 * kCount;
  static constexpr int kUnknowns = 2 * kCount;

  /// A point of the spline as a blend of three nodes in a row.
  struct Place {
    int first;
    std::array<float, 3> weights;
    Point at, velocity;
  };

  Place place(float time) const {
    const int piece = std::min(static_cast<int>(time), kCount - 1);
    const float u = time - piece;
    const float before = piece == 0 ? 1 : 0.5F;
    const float after = piece == kCount - 1 ? 1 : 0.5F;
    const Point in = (nodes_[piece] - nodes_[piece + 1]) * before;
    const Point out = (nodes_[piece + 2] - nodes_[piece + 1]) * after;
    const float early = (1 - u) * (1 - u);
    const float late = u * u;
    return {piece,
            {early * before, 1 - early * before - late * after, late * after},
            nodes_[piece + 1] + in * early + out * late,
            (out * u - in * (1 - u)) * 2};
  }

  /// Moves each sample's time towards its nearest point, and returns the greatest distance.
  float project() {
    float worst = 0;
    for (int i = 0; i < samples_; ++i) {
      const Place p = place(times_[i]);
      const Point miss = targets_[i] - p.at;
      const float match = dot(miss, p.velocity) / (dot(p.velocity, p.velocity) + 1e-6F);
      const float time =
          std::clamp(times_[i] + std::clamp(match, -0.3F, 0.3F), 0.0F, 1.0F * kCount);
      const Point left = miss - p.velocity * (time - times_[i]);
      worst = std::max(worst, dot(left, left));
      times_[i] = time;
    }
    return std::sqrt(worst);
  }

  /// One Gauss-Newton step. `sliding` is the weight of a miss along the curve.
  void improve(float sliding) {
    // The end nodes have rows too, which spares the loops their tests.
    std::array<std::array<float, kUnknowns + 4>, kUnknowns + 4> matrix{};
    std::array<float, kUnknowns + 4> wanted{};
    const auto add = [&](const Place& p, Point direction, float weight, Point miss) {
      std::array<float, 6> row;
      for (int j = 0; j < 3; ++j) {
        row[2 * j] = p.weights[j] * direction.x;
        row[2 * j + 1] = p.weights[j] * direction.y;
      }
      for (int a = 0; a < 6; ++a) {
        wanted[2 * p.first + a] += weight * row[a] * dot(direction, miss);
        for (int b = 0; b < 6; ++b)
          matrix[2 * p.first + a][2 * p.first + b] += weight * row[a] * row[b];
      }
    };
    for (int i = 0; i < samples_; ++i) {
      const Place p = place(times_[i]);
      const Point along = unit(p.velocity);
      add(p, {-along.y, along.x}, 1, targets_[i] - p.at);
      add(p, along, sliding, targets_[i] - p.at);
    }
    constexpr float kStiffness = 300;
    for (const auto& [end, j] : {std::pair(&start_, 1), std::pair(&end_, kCount)}) {
      if (!end->tangent) continue;
      add({j - 1, {0, 1, 0}, {}, {}}, {-end->tangent->y, end->tangent->x}, kStiffness,
          end->at - nodes_[j]);
    }
    // The matrix is positive definite, so elimination needs no pivoting.
    for (int pivot = 2; pivot < kUnknowns + 2; ++pivot) {
      matrix[pivot][pivot] += 1e-3F;
      for (int row = 2; row < kUnknowns + 2; ++row) {
        if (row == pivot) continue;
        const float factor = matrix[row][pivot] / matrix[pivot][pivot];
        for (int i = pivot + 1; i < kUnknowns + 2; ++i) matrix[row][i] -= factor * matrix[pivot][i];
        wanted[row] -= factor * wanted[pivot];
      }
    }
    for (int j = 1; j <= kCount; ++j) {
      nodes_[j].x += wanted[2 * j] / matrix[2 * j][2 * j];
      nodes_[j].y += wanted[2 * j + 1] / matrix[2 * j + 1][2 * j + 1];
    }
  }

  /// Makes the spline monotonic and its tangents exact. Fails if a handle points backwards.
  bool constrain() {
    Box box;
    box.include(start_.at);
    box.include(end_.at);
    const float reach = box.width() + box.height();
    const bool is_fixed = kCount == 1 && start_.tangent && end_.tangent;
    for (int j = 1; j <= kCount; ++j) {
      Point& node = nodes_[j];
      if (!(length(node - lerp(start_.at, end_.at, 0.5F)) < reach)) return false;
      if (is_fixed) continue;
      node = {std::clamp(node.x, box.left, box.right), std::clamp(node.y, box.bottom, box.top)};
      box = {};
      box.include(node);
      box.include(end_.at);
    }
    const auto align = [&](const CurveEnd& end, float sign, Point& node) {
      constexpr float kShortestHandle = 0.1F;
      if (!end.tangent) return true;
      const float handle = dot(node - end.at, *end.tangent);
      if (!is_fixed) node = end.at + *end.tangent * handle;
      return sign * handle >= kShortestHandle;
    };
    return align(start_, 1, nodes_[1]) && align(end_, -1, nodes_[kCount]);
  }

  const CurveEnd& start_;
  const CurveEnd& end_;
  std::array<Point, kCount + 2> nodes_;
  int samples_;
  std::array<Point, kMostSamples> targets_;
  std::array<float, kMostSamples> times_{};
};

}  // namespace

Spline fit_spline(const Polygon& points, const CurveEnd& start, const CurveEnd& end, int controls) {
  if (controls == 1) return Fitter<1>(points, start, end).fit();
  if (controls == 2) return Fitter<2>(points, start, end).fit();
  if (controls == 3) return Fitter<3>(points, start, end).fit();
  return Fitter<kMostControls>(points, start, end).fit();
}

}  // namespace fewfont
