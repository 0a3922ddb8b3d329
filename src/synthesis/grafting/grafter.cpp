#include "synthesis/grafting/grafter.h"

#include "core/text/script.h"
#include "core/tracing/contour_fit.h"
#include "core/tracing/crossings.h"
#include "synthesis/grafting/splicing.h"

namespace fewfont {
namespace {

constexpr float kFlatness = 0.02F;  // pixels
/// Enough for the letters and digits of one alphabet.
constexpr std::size_t kMostSamples = 64;
/// From this exactness on, an alphabet is print, whose serifs and bowls recur turned or mirrored.
constexpr float kLeastSymmetric = 0.3F;

/// In pixels. Strokes thinner than `kUsualStroke` have less leeway along them, in proportion.
constexpr float kLeewayAlongPrint = 0.5F;
constexpr float kLeewayAlongHands = 0.75F;
constexpr float kLeewayAtCorners = 1.2F;
constexpr float kUsualStroke = 7;

/// A spread of the typical samples, and of the others if there is room.
std::vector<const Glyph*> chosen_from(std::span<const Glyph* const> samples) {
  std::array<std::vector<const Glyph*>, 2> kinds;
  for (const Glyph* sample : samples)
    kinds[is_typical(sample->character) ? 0 : 1].push_back(sample);
  std::vector<const Glyph*> chosen;
  for (const std::vector<const Glyph*>& kind : kinds) {
    const std::size_t count = std::min(kind.size(), kMostSamples - chosen.size());
    for (std::size_t i = 0; i < count; ++i) chosen.push_back(kind[i * kind.size() / count]);
  }
  return chosen;
}

/// For a zoomed contour that has the samples' detail, and no blur.
TraceOptions refit_options(const OutlineRegularity& regularity) {
  constexpr float kCornerRadius = 0.7F;
  TraceOptions options = regularity.trace_options();
  options.tolerance = 0.24F;
  options.straightening = std::lerp(0.15F, 0.7F, regularity.exactness());
  options.shortest_line *= ContourTrack::kZoom;
  options.convex_radius = options.concave_radius = kCornerRadius;
  return options;
}

}  // namespace

Grafter::Grafter(std::span<const Glyph* const> samples, const OutlineRegularity& regularity,
                 float pixel)
    : to_pixels_(Transform::scaling(1 / pixel)), refit_(refit_options(regularity)) {
  const std::vector<const Glyph*> chosen = chosen_from(samples);
  float stroke = 0;
  for (const Glyph* sample : chosen) {
    const Outline outline = transformed(without_overlaps(sample->outline), to_pixels_);
    stroke += stroke_width(outline) / chosen.size();
    add(outline, {});
    if (script_of(sample->character) != kLatin || regularity.exactness() < kLeastSymmetric)
      continue;
    add(outline, {-1, -1});
    if (regularity.slant != 0) continue;
    add(outline, {-1, 1});
    add(outline, {1, -1});
  }
  leeway_ = {std::lerp(kLeewayAlongHands, kLeewayAlongPrint, regularity.exactness()) *
                 std::min(1.0F, stroke / kUsualStroke),
             kLeewayAtCorners};
}

void Grafter::add(const Outline& sample, const Transform& flip) {
  for (const Contour& contour : transformed(sample, flip)) {
    Polygon polygon = flatten(contour, kFlatness);
    if (polygon.size() < 3) continue;
    if (flip.x_scale != flip.y_scale) std::ranges::reverse(polygon);
    index_.add({ContourTrack(std::move(polygon)), flip.x_scale < 0 || flip.y_scale < 0});
  }
}

Contour Grafter::grafted(const Contour& drawn) const {
  const Polygon plain = flatten(drawn, kFlatness);
  const ContourTrack track(plain);
  if (track.size() <= ContourTrack::kFewestStations) return drawn;
  const Polygon polygon = spliced(track, best_links(track, index_, leeway_));
  const Outline fit = transformed({fit_contour(ContourTrack::zoomed(polygon), refit_)},
                                  Transform::scaling(1 / ContourTrack::kZoom));
  return keeps_area(fit.front(), plain) ? fit.front() : drawn;
}

Outline Grafter::grafted(const Outline& drawn) const {
  const Outline plain = transformed(drawn, to_pixels_);
  Outline outline;
  for (const Contour& contour : plain) outline.push_back(grafted(contour));
  for (bool is_undone = true; is_undone;) {
    is_undone = false;
    const std::vector<bool> crossing = crossing_contours(outline, kFlatness);
    for (std::size_t i = 0; i < outline.size(); ++i) {
      if (!crossing[i] || outline[i] == plain[i]) continue;
      outline[i] = plain[i];
      is_undone = true;
    }
  }
  return transformed(std::move(outline), to_pixels_.inverse());
}

}  // namespace fewfont
