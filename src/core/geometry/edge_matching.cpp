#include "core/geometry/edge_matching.h"

#include <bit>
#include <cstdint>
#include <cstring>

namespace fewfont {
namespace {

/// Distances in pixels at which a match weighs half, and at which it counts as half an agreement.
constexpr float kHalfWeightDistance = 4;
constexpr float kHalfAgreement = 1.5F;
/// The weights that hold a control point to its place and to each neighbour; a match's is up to 1.
constexpr float kDamping = 0.1F;
constexpr float kStiffness = 1;
constexpr int kSweeps = 12;

/// The normal equations of the matches near one control point.
struct Equations {
  float xx = 0, xy = 0, yy = 0;
  Point wanted;
};

}  // namespace

std::vector<EdgeMatch> edge_of(const Field& field) {
  // Eight pixels' signs are compared at once, since nearly all are like their neighbours'.
  constexpr int kWord = sizeof(std::uint64_t);
  std::vector<std::uint8_t> ink(field.values.size() + kWord);
  std::ranges::transform(field.values, ink.begin(), [](float value) { return value > 0; });
  const auto word_at = [&](int x, int y) {
    std::uint64_t word = 0;
    std::memcpy(&word, &ink[y * field.width + x], kWord);
    return word;
  };
  std::vector<EdgeMatch> edge;
  const auto add_crossings = [&](std::uint64_t changes, int first, int y, Point step) {
    for (; changes != 0; changes &= changes - 1) {
      const int x = first + std::countr_zero(changes) / 8;
      if (x + 1 >= field.width) return;
      const float here = field.at(x, y);
      const Point at =
          Point{x + 0.5F, y + 0.5F} + step * (here / (here - field.at(x + step.x, y + step.y)));
      edge.push_back({at, unit(interpolated(field, at).gradient)});
    }
  };
  constexpr std::uint64_t kEvenPixels = 0x0001'0001'0001'0001;
  for (int y = 0; y + 1 < field.height; ++y) {
    for (int x = 0; x < field.width; x += kWord) {
      if (y % 2 == 0) add_crossings(word_at(x, y) ^ word_at(x + 1, y), x, y, {1, 0});
      add_crossings((word_at(x, y) ^ word_at(x, y + 1)) & kEvenPixels, x, y, {0, 1});
    }
  }
  return edge;
}

std::vector<EdgeMatch> matched(std::vector<EdgeMatch> edge, const Field& other,
                               const Transform& to_other) {
  for (EdgeMatch& match : edge) {
    const auto [value, gradient] = interpolated(other, to_other(match.at));
    const float facing = std::max(0.0F, dot(unit(gradient), match.inward));
    match.distance = value / to_other.y_scale;
    match.weight =
        facing * facing / (1 + value * value / (kHalfWeightDistance * kHalfWeightDistance));
  }
  return edge;
}

float agreement(std::span<const EdgeMatch> matches) {
  float sum = 0;
  for (const EdgeMatch& match : matches)
    sum += match.weight / (1 + match.distance * match.distance / (kHalfAgreement * kHalfAgreement));
  return matches.empty() ? 0 : sum / matches.size();
}

Warp warp_by(std::span<const EdgeMatch> matches, int side) {
  constexpr int kLast = kWarpSide - 1;
  std::array<Equations, std::tuple_size_v<Warp>> equations;
  for (const auto& [at, inward, distance, weight] : matches) {
    const float u = std::clamp(at.x * kWarpSide / side - 0.5F, 0.0F, kLast - 0.001F);
    const float v = std::clamp(at.y * kWarpSide / side - 0.5F, 0.0F, kLast - 0.001F);
    for (const int y : {static_cast<int>(v), static_cast<int>(v) + 1}) {
      for (const int x : {static_cast<int>(u), static_cast<int>(u) + 1}) {
        const Point share = inward * (weight * (1 - std::abs(u - x)) * (1 - std::abs(v - y)));
        Equations& near = equations[y * kWarpSide + x];
        near.xx += share.x * inward.x;
        near.xy += share.x * inward.y;
        near.yy += share.y * inward.y;
        near.wanted = near.wanted + share * distance;
      }
    }
  }
  // Gauss-Seidel: each control point in turn is solved for, given its neighbours.
  Warp warp{};
  const auto way = [&](int x, int y) {
    return warp[std::clamp(y, 0, kLast) * kWarpSide + std::clamp(x, 0, kLast)];
  };
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (int i = 0; i < std::ssize(warp); ++i) {
      const int x = i % kWarpSide;
      const int y = i / kWarpSide;
      const auto& [xx, xy, yy, wanted] = equations[i];
      const Point right =
          wanted + (way(x - 1, y) + way(x + 1, y) + way(x, y - 1) + way(x, y + 1)) * kStiffness;
      const float own = kDamping + 4 * kStiffness;
      const float inverse = 1 / ((xx + own) * (yy + own) - xy * xy);
      warp[i] =
          Point{(yy + own) * right.x - xy * right.y, (xx + own) * right.y - xy * right.x} * inverse;
    }
  }
  return warp;
}

}  // namespace fewfont
