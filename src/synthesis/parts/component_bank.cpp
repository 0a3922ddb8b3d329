#include "synthesis/parts/component_bank.h"

#include "core/geometry/field.h"
#include "core/geometry/measures.h"
#include "core/text/han_components.h"
#include "core/tracing/trace.h"
#include "platform/threads.h"
#include "synthesis/parts/boxes.h"
#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostDonors = 12;  // of a component
constexpr std::size_t kMostPeeled = 7;
// The shares of a glyph's edge between which a component's lies.
constexpr float kLeastShare = 0.1F;
constexpr float kMostShare = 0.8F;
/// Of the logarithm. Beyond it, one of the two may have a stroke that the other lacks.
constexpr float kMostChangeOfShare = 0.35F;
/// The limit on the distance between two shapes, with that between their boxes added.
constexpr float kMostDifference = 0.3F;
constexpr float kCostOfPlace = 0.3F;
/// How much more a match may differ for having all of a glyph's edge rather than none.
constexpr float kGainOfShare = 0.3F;
constexpr float kMostDistortion = 1.35F;
/// How far the box moves from the drawn component's to the sample's.
constexpr float kShareOfOwnBox = 0.3F;

/// Each outer contour with its holes. The outline must have no overlaps.
std::vector<Outline> pieces_of(const Outline& outline) {
  std::vector<Outline> pieces;
  std::vector<const Contour*> holes;
  for (const Contour& contour : outline) {
    if (area(Outline{contour}) > 0) {
      pieces.push_back({contour});
    } else {
      holes.push_back(&contour);
    }
  }
  std::ranges::sort(pieces, {}, [](const Outline& piece) { return area(piece); });
  for (const Contour* hole : holes) {
    const auto owner = std::ranges::find_if(pieces, [&](const Outline& piece) {
      return area(Outline{piece.front()}) > -area(Outline{*hole}) &&
             surrounds(flatten(piece.front(), 1), hole->front().at);
    });
    if (owner != pieces.end()) owner->push_back(*hole);
  }
  return pieces;
}

/// The pieces nearest the side have the least.
float depth_from(ComponentSide side, const Box& box) {
  const float extent = box.width() + box.height();
  const Point centre = box.centre();
  return std::array{
      centre.x, -centre.x, -centre.y, centre.y, -extent, extent}[static_cast<int>(side)];
}

std::vector<ComponentBank::Peeled> peeled(const Outline& outline, ComponentSide side) {
  std::vector<Outline> pieces = pieces_of(outline);
  std::ranges::stable_sort(pieces, {},
                           [&](const Outline& piece) { return depth_from(side, bounds(piece)); });
  std::vector<ComponentBank::Peeled> all;
  for (std::size_t count = 1; count < pieces.size() && count <= kMostPeeled; ++count) {
    Outline ink;
    Outline rest;
    for (std::size_t i = 0; i < pieces.size(); ++i)
      std::ranges::copy(pieces[i], std::back_inserter(i < count ? ink : rest));
    const float share = perimeter(ink) / perimeter(outline);
    if (share >= kLeastShare && share <= kMostShare)
      all.push_back({ink, std::move(rest), bounds(ink), describe(ink), share});
  }
  return all;
}

}  // namespace

ComponentBank::ComponentBank(std::span<const Glyph> samples) {
  std::vector<std::pair<const Glyph*, HanComponent>> donors;
  std::map<int, std::size_t> counts;
  for (const Glyph& sample : samples) {
    for (const HanComponent& component : components_of(sample.character)) {
      if (++counts[component.number] <= kMostDonors) donors.emplace_back(&sample, component);
    }
  }
  std::vector<std::vector<Peeled>> found(donors.size());
  parallel_for(donors.size(), [&](std::size_t i) {
    found[i] = peeled(without_overlaps(donors[i].first->outline), donors[i].second.side);
    for (Peeled& one : found[i]) one.rest.clear();
  });
  for (std::size_t i = 0; i < donors.size(); ++i)
    std::ranges::move(found[i], std::back_inserter(copies_[donors[i].second.number]));
}

std::optional<Outline> ComponentBank::with_own_components(const Glyph& drawn) const {
  constexpr float kStep = 0.005F;  // of the glyph's size
  const float size = size_of(drawn.outline);
  std::optional<Outline> result;
  for (const auto& [number, side] : components_of(drawn.character)) {
    const auto copies = copies_.find(number);
    if (copies == copies_.end()) continue;
    float least = std::numeric_limits<float>::max();
    for (const Peeled& part : peeled(result.value_or(drawn.outline), side)) {
      for (const Peeled& own : copies->second) {
        const float difference =
            distance(own.shape, part.shape) + kCostOfPlace * distance(own.box, part.box) / size;
        const float cost = difference - kGainOfShare * part.share;
        if (difference > kMostDifference || cost >= least ||
            std::abs(std::log(own.share / part.share)) > kMostChangeOfShare ||
            distortion(own.ink, part.box) > kMostDistortion)
          continue;
        Outline whole =
            fitted_to(own.ink, shifted(part.box, part.box, own.box, kShareOfOwnBox), kStep * size);
        std::ranges::copy(part.rest, std::back_inserter(whole));
        // The pieces were apart, and must stay so.
        if (has_overlaps(whole, 2 * kStep * size)) continue;
        least = cost;
        result = std::move(whole);
      }
    }
  }
  return result;
}

}  // namespace fewfont
