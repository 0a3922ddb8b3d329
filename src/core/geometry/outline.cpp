#include "core/geometry/outline.h"

namespace fewfont {
namespace {

struct Quadratic {
  Point start, control, end;

  Point at(float t) const { return lerp(lerp(start, control, t), lerp(control, end, t), t); }
  Point bend() const { return start - control * 2 + end; }
};

/// Visits a line as a curve with its control point in the middle.
void for_each_curve(const Contour& contour, const auto& visit) {
  const std::size_t count = contour.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Node& before = contour[i == 0 ? count - 1 : i - 1];
    const Node& node = contour[i];
    const Node& after = contour[i + 1 == count ? 0 : i + 1];
    const auto joint = [&](const Node& n) { return n.on_curve ? n.at : lerp(node.at, n.at, 0.5F); };
    if (!node.on_curve) {
      visit(Quadratic{joint(before), node.at, joint(after)});
    } else if (after.on_curve) {
      visit(Quadratic{node.at, lerp(node.at, after.at, 0.5F), after.at});
    }
  }
}

int piece_count(float wanted) {
  constexpr float kMostPieces = 64;
  return static_cast<int>(std::clamp(std::ceil(wanted), 1.0F, kMostPieces));
}

}  // namespace

std::u32string characters_of(std::span<const Glyph> glyphs) {
  std::u32string characters;
  for (const Glyph& glyph : glyphs) characters.push_back(glyph.character);
  return characters;
}

Polygon flatten(const Contour& contour, float tolerance) {
  Polygon polygon;
  polygon.reserve(contour.size() * 3);
  for_each_curve(contour, [&](const Quadratic& curve) {
    // A chord over 1/n of the parameter strays |bend| / (4 n^2).
    const int pieces = piece_count(std::sqrt(length(curve.bend()) / (4 * tolerance)));
    for (int i = 0; i < pieces; ++i) polygon.push_back(curve.at(static_cast<float>(i) / pieces));
  });
  return polygon;
}

Box bounds(const Outline& outline) {
  Box box;
  for (const Contour& contour : outline) {
    for_each_curve(contour, [&](const Quadratic& curve) {
      box.include(curve.start);
      for (const auto axis : {&Point::x, &Point::y}) {
        const float lead = curve.start.*axis - curve.control.*axis;
        const float trail = curve.end.*axis - curve.control.*axis;
        if (lead * trail > 0) box.include(curve.at(lead / (lead + trail)));
      }
    });
  }
  return box;
}

float area(const Outline& outline) {
  double sum = 0;
  for (const Contour& contour : outline) {
    for_each_curve(contour, [&](const Quadratic& c) {
      sum -= cross(c.start, c.end) / 2 + cross(c.control - c.start, c.end - c.start) / 3;
    });
  }
  return static_cast<float>(sum);
}

float area(const Polygon& polygon) {
  float sum = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    sum -= cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  }
  return sum / 2;
}

float stroke_width(const Outline& outline) {
  float perimeter = 0;
  for (const Contour& contour : outline) {
    for_each_curve(contour, [&](const Quadratic& c) {
      // Simpson's rule on the speed.
      perimeter +=
          (length(c.control - c.start) + 2 * length(c.end - c.start) + length(c.end - c.control)) /
          3;
    });
  }
  return perimeter > 0 ? 2 * area(outline) / perimeter : 0;
}

Outline transformed(Outline outline, const Transform& transform) {
  for (Contour& contour : outline) {
    for (Node& node : contour) node.at = transform(node.at);
  }
  return outline;
}

void orient(Outline& outline) {
  if (area(outline) >= 0) return;
  for (Contour& contour : outline) std::ranges::reverse(contour);
}

void append_cubic(Contour& contour, Point first, Point second, Point end, float tolerance) {
  const Point start = contour.back().at;
  const Point a = end - second * 3 + first * 3 - start;
  const Point b = (second - first * 2 + start) * 3;
  const Point c = (first - start) * 3;
  const auto at = [&](float t) { return ((a * t + b) * t + c) * t + start; };
  const auto velocity = [&](float t) { return (a * (3 * t) + b * 2) * t + c; };
  // With its control point on the start's tangent, one quadratic strays at most 4 |a| / 27, and
  // halving the parameter divides that by eight. The inner joints are the implied ones.
  const int pieces = std::max(2, piece_count(std::cbrt(length(a) * (4.0F / 27) / tolerance)));
  const float step = 1.0F / pieces;
  for (int i = 0; i < pieces; ++i) {
    const Point from_start = at(i * step) + velocity(i * step) * (step / 2);
    const Point from_end = at((i + 1) * step) - velocity((i + 1) * step) * (step / 2);
    contour.push_back({lerp(from_start, from_end, static_cast<float>(i) / (pieces - 1)), false});
  }
  contour.push_back({end, true});
}

}  // namespace fewfont
