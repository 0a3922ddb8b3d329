#include "finishing/forms/distortion.h"

#include <numbers>

#include "core/geometry/measures.h"

namespace fewfont {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// The limits of the linear part.
constexpr float kScaling = 0.45F;
constexpr float kSlanting = 0.4F;
constexpr float kTilting = 0.25F;

// In sizes of the glyph.
constexpr float kShortestWave = 0.9F;
constexpr float kLongestWave = 1.8F;
constexpr float kAmplitude = 0.06F;  // for a wave of that size
constexpr float kRise = 0.06F;
constexpr float kPinCore = 0.15F;  // within which nothing moves
constexpr float kPinReach = 0.4F;
constexpr float kLongestPiece = 0.3F;

/// Without the nodes that are only the middle of two control points.
Contour without_implied_nodes(const Contour& contour) {
  Contour kept;
  for (std::size_t i = 0; i < contour.size(); ++i) {
    const Node& before = contour[(i + contour.size() - 1) % contour.size()];
    const Node& after = contour[(i + 1) % contour.size()];
    if (!contour[i].on_curve || before.on_curve || after.on_curve ||
        length(lerp(before.at, after.at, 0.5F) - contour[i].at) > 0.01F)
      kept.push_back(contour[i]);
  }
  return kept;
}

/// The same curve in pieces short enough to bend with their nodes.
Contour subdivided(const Contour& contour, float longest) {
  Contour result;
  Point from;
  const auto curve = [&](Point control, Point end) {
    const int count = 1 + static_cast<int>(length(end - from) / longest);
    for (int i = 0; i < count; ++i) {
      // The blossom at the piece's two ends.
      const float t = static_cast<float>(i) / count;
      const Point at = lerp(lerp(from, control, t), lerp(control, end, t), t + 1.0F / count);
      result.push_back({at, false});
    }
    result.push_back({from = end});
  };
  walk(
      contour, [&](Point start) { from = start; },
      [&](Point end) {
        if (length(end - from) > longest) return curve(lerp(from, end, 0.5F), end);
        result.push_back({from = end});
      },
      curve);
  return without_implied_nodes(result);
}

}  // namespace

Distortion::Distortion(const Glyph& glyph, std::vector<Point> pins, bool is_elastic, Random& random)
    : glyph_(glyph),
      centre_(bounds(glyph.outline).centre()),
      size_(size_of(glyph.outline)),
      pins_(std::move(pins)) {
  const auto within = [&](float limit) { return random.between(-limit, limit); };
  per_x_ = {within(kScaling), within(kTilting)};
  per_y_ = {within(kSlanting), within(kScaling / 2)};
  // A lone stem bends less than a bowl does, or an l would become a bracket.
  const Box box = bounds(glyph.outline);
  const float amplitude = kAmplitude * std::sqrt(std::min(box.width(), box.height()) / size_);
  for (Wave& wave : waves_) {
    const auto heading = [&] {
      const float angle = random.between(0, kTurn);
      return Point{std::cos(angle), std::sin(angle)};
    };
    const float wavelength = random.between(kShortestWave, kLongestWave) * size_;
    wave = {heading() * (kTurn / wavelength), heading() * (amplitude * wavelength),
            random.between(0, kTurn)};
  }
  // The glyph stays in the middle of its advance, and near its baseline.
  const Point left = free_move_at({box.left, centre_.y});
  const Point right = free_move_at({box.right, centre_.y});
  if (is_elastic) widening_ = (right.x - left.x) * std::min(1.0F, glyph.advance / box.width());
  shift_ = {(widening_ - left.x - right.x) / 2,
            within(kRise * size_) - free_move_at({centre_.x, std::max(box.bottom, 0.0F)}).y};

  const float half_stroke = stroke_width(glyph.outline) / 2;
  for (Contour& contour : glyph_.outline) {
    contour = subdivided(contour, kLongestPiece * size_);
    for (std::size_t i = 0; i < contour.size(); ++i) {
      const Point at = contour[i].at;
      const Point along = unit(unit(contour[(i + 1) % contour.size()].at - at) +
                               unit(at - contour[(i + contour.size() - 1) % contour.size()].at));
      // A node moves with the middle of its stroke, and turns about it as the stroke does.
      const Point inward = {along.y, -along.x};
      const Point middle = at + inward * half_stroke;
      const Point turn =
          move_at(middle + along * half_stroke) - move_at(middle - along * half_stroke);
      moves_.push_back(move_at(middle) + along * (dot(turn, inward) / 2));
    }
  }
}

Point Distortion::free_move_at(Point at) const {
  at = at - centre_;
  Point move = per_x_ * at.x + per_y_ * at.y;
  for (const auto& [frequency, amplitude, phase] : waves_)
    move = move + amplitude * std::sin(dot(frequency, at) + phase);
  return move;
}

Point Distortion::move_at(Point at) const {
  Point move = free_move_at(at) + shift_;
  for (const Point pin : pins_) {
    const float t = std::clamp((length(at - pin) / size_ - kPinCore) / kPinReach, 0.0F, 1.0F);
    move = move * (t * t * (3 - 2 * t));
  }
  return move;
}

Glyph Distortion::applied(float strength) const {
  Glyph glyph = glyph_;
  glyph.advance += strength * widening_;
  auto move = moves_.begin();
  for (Contour& contour : glyph.outline) {
    for (Node& node : contour) node.at = node.at + *move++ * strength;
  }
  return glyph;
}

}  // namespace fewfont
