// Strokes that are rows of dots. They are joined up for the model, and its strokes are dotted along
// their centre lines.

#include "core/base/median.h"
#include "core/geometry/centre_lines.h"
#include "core/geometry/field_frame.h"
#include "core/geometry/pen_trail.h"
#include "core/tracing/trace.h"
#include "synthesis/effects/effect.h"

namespace fewfont {
namespace {

constexpr int kFewestDotsInPiece = 6;
constexpr float kLeastWidth = 3;  // of a joined stroke, in the model's pixels
/// In pitches: the farthest neighbour on a stroke, which is less than a diagonal, and the nearest
/// that a dot may come to one of another stroke.
constexpr float kFarthest = 1.35F;
constexpr float kNearest = 0.7F;

Point centre_of(const Contour& contour) {
  return bounds({contour}).centre();
}

class Dotted : public Effect {
 public:
  Dotted(float pixel, Contour dot, float pitch)
      : pixel_(pixel), dot_(std::move(dot)), pitch_(pitch) {}

  Outline plain(const Glyph& sample) const override {
    const float fine = pixel_ / 2;
    const float radius = std::max(bounds({dot_}).width(), kLeastWidth * pixel_) / 2 / fine;
    const FieldFrame frame(sample.outline, Transform::scaling(1 / fine), radius + 2);
    Field field = frame.field(sample.outline, 2);
    Polygon centres;
    for (const Contour& contour : sample.outline)
      centres.push_back(frame.to_pixels(centre_of(contour)));
    for (std::size_t i = 0; i < centres.size(); ++i) {
      for (const Point other : std::span(centres).subspan(i)) {
        if (length(other - centres[i]) < kFarthest * pitch_ / fine)
          add_pen_trail(centres[i], radius, other, radius, field);
      }
    }
    return transformed(trace(field, {.least_area = radius * radius}), frame.to_pixels.inverse());
  }

  std::optional<Outline> applied(const Outline& plain) const override {
    std::vector<CentreLine> lines = centre_lines(plain, pixel_ / 2);
    std::ranges::stable_sort(lines, std::greater(), &CentreLine::size);
    const Box size = bounds({dot_});
    const float nearest =
        std::max(kNearest * pitch_, 1.02F * std::max(size.width(), size.height()));
    Polygon centres;
    for (const CentreLine& line : lines) {
      for (const Point at : spaced_along(line)) {
        if (std::ranges::none_of(centres,
                                 [&](Point other) { return length(other - at) < nearest; }))
          centres.push_back(at);
      }
    }
    Outline dots;
    for (const Point at : centres) dots.push_back(transformed({dot_}, Transform::shifting(at))[0]);
    return dots;
  }

 private:
  /// With one at each end.
  Polygon spaced_along(const CentreLine& line) const {
    std::vector<float> reached = {0};
    for (std::size_t i = 1; i < line.size(); ++i)
      reached.push_back(reached.back() + length(line[i].at - line[i - 1].at));
    const int steps = static_cast<int>(reached.back() / pitch_ + 0.3F);
    if (steps == 0) return {line[line.size() / 2].at};
    Polygon places;
    std::size_t i = 1;
    for (int step = 0; step <= steps; ++step) {
      const float wanted = reached.back() * step / steps;
      while (i + 1 < line.size() && reached[i] < wanted) ++i;
      const float share = (wanted - reached[i - 1]) / std::max(reached[i] - reached[i - 1], 1e-6F);
      places.push_back(lerp(line[i - 1].at, line[i].at, share));
    }
    return places;
  }

  float pixel_;
  Contour dot_;  // round the origin
  float pitch_;
};

}  // namespace

std::unique_ptr<Effect> dotted_effect(const EffectEvidence& evidence) {
  std::vector<const Contour*> dots;
  std::vector<float> pitches;
  for (const Glyph& sample : evidence.samples) {
    const int usual = evidence.usual.at(sample.character).pieces;
    if (topology_of(sample.outline).pieces < kFewestDotsInPiece * usual) return nullptr;
    Polygon centres;
    for (const Contour& contour : sample.outline) {
      dots.push_back(&contour);
      centres.push_back(centre_of(contour));
    }
    for (const Point& centre : centres) {
      float nearest = std::numeric_limits<float>::max();
      for (const Point& other : centres) {
        if (&other != &centre) nearest = std::min(nearest, length(other - centre));
      }
      pitches.push_back(nearest);
    }
  }
  const auto area_of = [](const Contour* contour) { return area(Outline{*contour}); };
  std::ranges::stable_sort(dots, {}, area_of);
  const Contour& usual = *dots[dots.size() / 2];
  const Box box = bounds({usual});
  const bool are_alike =
      area_of(dots[dots.size() * 9 / 10]) < 1.5F * area_of(dots[dots.size() / 10]);
  if (!are_alike ||
      std::max(box.width(), box.height()) > 1.3F * std::min(box.width(), box.height()))
    return nullptr;
  return std::make_unique<Dotted>(evidence.pixel,
                                  transformed({usual}, Transform::shifting(box.centre() * -1))[0],
                                  median(std::move(pitches)));
}

}  // namespace fewfont
