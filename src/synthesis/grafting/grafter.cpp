#include "synthesis/grafting/grafter.h"

#include "core/base/spread.h"
#include "core/geometry/measures.h"
#include "core/text/script.h"
#include "core/tracing/contour_fit.h"
#include "core/tracing/crossings.h"
#include "synthesis/grafting/narrows.h"
#include "synthesis/grafting/splicing.h"

namespace fewfont {
namespace {

constexpr float kFlatness = 0.02F;  // pixels
/// Enough for the letters and digits of one alphabet.
constexpr std::size_t kMostSamples = 64;
/// The length of contour that is indexed, in pixels. It takes about 10 MiB.
constexpr float kMostIndexed = 40000;
/// Syllables and ideographs come in thousands, and gain nothing from a closer search.
constexpr Seeding kCloseSeeding = {10, 3};
constexpr Seeding kSparseSeeding = {16, 2};

/// In pixels. The network is surer of a stroke's course than of how it ends. Strokes thinner than
/// `kUsualStroke` have less leeway along them, in proportion.
constexpr float kLeewayAlongPrint = 0.5F;
constexpr float kLeewayAlongHands = 0.75F;
constexpr float kLeewayAtCorners = 1.2F;
constexpr float kUsualStroke = 7;

/// The share of its box that an oval fills.
constexpr float kLeastOfOval = 0.72F;
constexpr float kMostOfOval = 0.92F;

/// Where a thin stroke or a narrow gap would keep less of its width, the contour is grafted again
/// with that station, and a few on either side, left as they are.
constexpr float kLeastWidthKept = 0.6F;
constexpr int kKeptBeside = 4;
constexpr int kMostAttempts = 2;

bool is_alphabet(std::span<const Glyph* const> samples) {
  return script_of(samples.back()->character) == kLatin;
}

/// A spread of the typical samples, and of the others if there is room.
std::vector<const Glyph*> chosen_from(std::span<const Glyph* const> samples) {
  std::array<std::vector<const Glyph*>, 2> kinds;
  for (const Glyph* sample : samples)
    kinds[is_typical(sample->character) ? 0 : 1].push_back(sample);
  std::vector<const Glyph*> chosen;
  for (const std::vector<const Glyph*>& kind : kinds) {
    for (const std::size_t i : spread(kind.size(), kMostSamples - chosen.size()))
      chosen.push_back(kind[i]);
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
    : to_pixels_(Transform::scaling(1 / pixel)),
      refit_(refit_options(regularity)),
      seeding_(is_alphabet(samples) ? kCloseSeeding : kSparseSeeding) {
  std::vector<Outline> outlines;
  for (const Glyph* sample : chosen_from(samples))
    outlines.push_back(transformed(without_overlaps(sample->outline), to_pixels_));
  std::vector<Transform> flips = {{}};
  // A printed alphabet's serifs and bowls recur turned or mirrored.
  if (is_alphabet(samples) && regularity.is_print()) {
    flips = {{}, {-1, 1}, {-1, -1}, {1, -1}};
    if (regularity.slant != 0) flips = {{}, {-1, -1}};
  }
  float indexed = 0;
  float ink = 0;
  for (const Transform& flip : flips) {
    for (const Outline& outline : outlines) {
      const float edge = perimeter(outline);
      if (!(edge > 0 && indexed + edge < kMostIndexed)) continue;
      add(outline, flip);
      indexed += edge;
      ink += area(outline);
    }
  }
  const float stroke = 2 * ink / std::max(indexed, 1.0F);
  leeway_along_strokes_ = std::lerp(kLeewayAlongHands, kLeewayAlongPrint, regularity.exactness()) *
                          std::min(1.0F, stroke / kUsualStroke);
}

void Grafter::add(const Outline& sample, const Transform& flip) {
  for (const Contour& contour : transformed(sample, flip)) {
    Polygon polygon = flatten(contour, kFlatness);
    if (polygon.size() < 3) continue;
    if (flip.x_scale != flip.y_scale) std::ranges::reverse(polygon);
    index_.add({ContourTrack(std::move(polygon)), flip.x_scale < 0 || flip.y_scale < 0});
  }
}

std::vector<float> Grafter::leeway_of(const Contour& contour, const ContourTrack& track) const {
  // The ends of a flat oval counter lie close to those of an oblong one, as ㅇ's do to ㅁ's.
  const Box box = bounds({contour});
  if (const float filled = -area(Outline{contour}) / (box.width() * box.height());
      filled > kLeastOfOval && filled < kMostOfOval)
    return std::vector(track.size(), leeway_along_strokes_);
  // A corner between two long lines is as sure as they are.
  constexpr float kLongLine = 7;
  constexpr float kCornerReach = 5;
  std::vector<Point> sure;
  for (std::size_t i = 0; i < contour.size(); ++i) {
    const auto ends_long_line = [&](std::size_t step) {
      const Node& other = contour[(i + step) % contour.size()];
      return other.on_curve && length(other.at - contour[i].at) > kLongLine;
    };
    if (contour[i].on_curve && ends_long_line(1) && ends_long_line(contour.size() - 1))
      sure.push_back(contour[i].at);
  }
  std::vector<float> leeway(track.size());
  for (int i = 0; i < track.size(); ++i) {
    const bool is_sure = std::ranges::any_of(
        sure, [&](Point corner) { return length(track[i].at - corner) < kCornerReach; });
    leeway[i] =
        std::lerp(leeway_along_strokes_, kLeewayAtCorners, is_sure ? 0 : track.cornerness(i));
  }
  return leeway;
}

std::vector<Polygon> Grafter::spliced_all(const Outline& outline,
                                          std::span<const ContourTrack> drawn) const {
  struct Graft {
    std::vector<float> leeway;
    std::vector<Link> links;  // empty until they are chosen
    Polygon joints;
  };
  std::vector<Graft> grafts(drawn.size());
  for (std::size_t i = 0; i < drawn.size(); ++i) grafts[i].leeway = leeway_of(outline[i], drawn[i]);
  const std::vector<Narrow> narrows = narrows_of(drawn);
  for (int attempt = 1;; ++attempt) {
    for (std::size_t i = 0; i < drawn.size(); ++i) {
      if (!grafts[i].links.empty()) continue;
      grafts[i].links = best_links(drawn[i], index_, seeding_, grafts[i].leeway);
      grafts[i].joints = joints_of(drawn[i], grafts[i].links);
    }
    if (attempt == kMostAttempts) break;
    for (const auto& [sides, across, width] : narrows) {
      const auto joint = [&](Narrow::Side side) {
        return grafts[side.contour].joints[side.station];
      };
      if (dot(joint(sides[1]) - joint(sides[0]), across) > kLeastWidthKept * width) continue;
      for (const auto& [contour, station] : sides) {
        const int size = drawn[contour].size();
        for (int i = station - kKeptBeside; i <= station + kKeptBeside; ++i)
          grafts[contour].leeway[(i + size) % size] = 0;
        grafts[contour].links.clear();
      }
    }
  }
  std::vector<Polygon> polygons;
  for (const Graft& graft : grafts) polygons.push_back(spliced(graft.links, graft.joints));
  return polygons;
}

Outline Grafter::grafted(const Outline& drawn) const {
  const Outline plain = transformed(drawn, to_pixels_);
  std::vector<Polygon> polygons;
  for (const Contour& contour : plain) polygons.push_back(flatten(contour, kFlatness));
  const std::vector<ContourTrack> tracks(polygons.begin(), polygons.end());
  const std::vector<Polygon> grafts = spliced_all(plain, tracks);
  Outline outline = plain;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    if (tracks[i].size() == ContourTrack::kFewestStations) continue;
    Outline fit = transformed({fit_contour(ContourTrack::zoomed(grafts[i]), refit_)},
                              Transform::scaling(1 / ContourTrack::kZoom));
    if (keeps_area(fit.front(), polygons[i])) outline[i] = std::move(fit.front());
  }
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
