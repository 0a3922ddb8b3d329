// Strokes that are outlined, or inlined with a line of paper. They are filled for the model, and
// its strokes are hollowed out.
#include "core/font/usual_topology.h"
#include "core/geometry/field_frame.h"
#include "core/geometry/measures.h"
#include "core/tracing/trace.h"
#include "synthesis/effects/effect.h"
#include "synthesis/effects/filling.h"

namespace fewfont {
namespace {

/// Of the samples' filled ink, the share that is hollow.
constexpr float kLeastHollow = 0.1F;
/// The samples' edge for their filled one. The loops of a script add less.
constexpr float kLeastEdge = 1.4F;
/// The same for so few samples that all may be looped, as h, k and l are.
constexpr float kLeastEdgeOfFew = 1.75F;
constexpr std::size_t kFew = 3;
/// The intersection over union with the samples' hollows below which ours would be another effect.
constexpr float kLeastLikeness = 0.55F;

class Hollow : public Effect {
 public:
  Hollow(std::span<const Face> library, float pixel, std::optional<float> wall)
      : library_(library), pixel_(pixel), wall_(wall) {}

  Outline plain(const Glyph& sample) const override {
    return filled(sample.outline, usual_topology(sample.character, library_).holes);
  }

  std::optional<Outline> applied(const Outline& plain) const override {
    if (!wall_) return std::nullopt;
    const float fine = pixel_ / 3;
    const FieldFrame frame(plain, Transform::scaling(1 / fine), 2);
    Field field = frame.field(plain, *wall_ / fine + 3);
    for (float& value : field.values) value -= *wall_ / fine;
    Outline result = plain;
    // Slivers would read as dirt.
    for (Contour& hollow :
         transformed(trace(field, {.least_area = 27}), frame.to_pixels.inverse())) {
      std::ranges::reverse(hollow);
      result.push_back(std::move(hollow));
    }
    return result;
  }

 private:
  std::span<const Face> library_;
  float pixel_;
  std::optional<float> wall_;  // the thickness of the ink round a hollow
};

}  // namespace

std::unique_ptr<Effect> hollow_effect(const EffectEvidence& evidence) {
  if (!evidence.most_have_more(&Topology::holes)) return nullptr;

  // Each pixel of the filled samples: how deep it lies, and whether it was hollow.
  const float fine = evidence.pixel / 2;
  std::vector<std::pair<float, bool>> pixels;
  float edge = 0;
  float solid_edge = 0;
  for (const Glyph& sample : evidence.samples) {
    const FieldFrame frame(sample.outline, Transform::scaling(1 / fine), 2);
    const Field own = frame.field(sample.outline, 1);
    const Outline plain = filled(sample.outline, evidence.usual.at(sample.character).holes);
    const Field solid = frame.field(plain, 2 * kFieldReach);
    edge += perimeter(sample.outline);
    solid_edge += perimeter(plain);
    for (std::size_t i = 0; i < own.values.size(); ++i) {
      if (solid.values[i] > 0) pixels.emplace_back(solid.values[i] * fine, own.values[i] < 0);
    }
  }
  const auto hollow = std::ranges::count_if(pixels, &std::pair<float, bool>::second);
  const float least_edge = evidence.samples.size() > kFew ? kLeastEdge : kLeastEdgeOfFew;
  if (hollow == 0 || hollow < kLeastHollow * pixels.size() || edge < least_edge * solid_edge)
    return nullptr;

  // A wall that leaves as much hollow keeps the weight.
  std::ranges::nth_element(pixels, pixels.begin() + hollow - 1, std::greater());
  const float shared =
      std::ranges::count_if(std::span(pixels).first(hollow), &std::pair<float, bool>::second);
  const float wall = std::max(pixels[hollow - 1].first, 0.3F * evidence.pixel);
  const bool is_like = shared / (2 * hollow - shared) >= kLeastLikeness;
  // The model imitates hatching and speckles well enough, but for those within an outline.
  if (is_textured(evidence) && (!is_like || 2 * hollow < std::ssize(pixels))) return nullptr;
  return std::make_unique<Hollow>(evidence.library, evidence.pixel,
                                  is_like ? std::optional(wall) : std::nullopt);
}

}  // namespace fewfont
