// Stencils. The model imitates wide gaps by itself, so it sees the samples as they are, and slits
// are cut into what it draws whole: beside stems, and through the counters that remain.
#include "core/base/median.h"
#include "core/geometry/field_frame.h"
#include "core/text/script.h"
#include "core/tracing/regularity.h"
#include "synthesis/effects/effect.h"

namespace fewfont {
namespace {

constexpr float kFineness = 3;  // pixels of the field for each of the model's
/// The length of straight edge that makes a stem, in the model's pixels.
constexpr float kShortestStem = 15;
/// A smaller share of a glyph is a serif or a dot.
constexpr float kLeastPiece = 0.08F;
constexpr float kLeastCounter = 4;  // in squares of the gap
/// The samples' widest gap for their narrowest. A hand that lifts the pen leaves uneven ones.
constexpr float kMostUnevenness = 2.5F;

constexpr std::size_t kFewestGaps = 3;  // a K and an R may each be in two pieces by design

/// Ink in one column, from `bottom` to below `top`.
struct Run {
  int bottom, top;
};

std::vector<Run> runs_at(const Field& field, float x) {
  std::vector<Run> runs;
  for (int y = 0; y < field.height; ++y) {
    if (value_at(field, {x, y + 0.5F}) <= 0) continue;
    if (runs.empty() || runs.back().top != y) runs.push_back({y, y});
    ++runs.back().top;
  }
  return runs;
}

/// Where long upright edges are, from left to right. `side` is 1 for those with the paper to their
/// right, and -1 for the others.
std::vector<float> stem_edges(const Field& field, int side) {
  std::vector<float> places;
  for (int y = 0; y < field.height; ++y) {
    for (int x = 0; x + 1 < field.width; ++x) {
      const float here = side * field.at(x, y);
      const float next = side * field.at(x + 1, y);
      if (here > 0 && next <= 0) places.push_back(x + 0.5F + here / (here - next));
    }
  }
  std::ranges::sort(places);
  std::vector<float> edges;
  for (auto first = places.begin(); first != places.end();) {
    const auto last = std::upper_bound(first, places.end(), *first + 1);
    if (last - first < kShortestStem * kFineness) {
      ++first;
    } else {
      edges.push_back(first[(last - first) / 2]);
      first = std::upper_bound(last, places.end(), *first + 2 * kFineness);
    }
  }
  return edges;
}

/// One upright glyph, as it is being cut.
class Cutting {
 public:
  Cutting(Field field, float gap) : field_(std::move(field)), gap_(gap) {
    for (const Polygon& line : zero_lines(field_)) least_area_ += kLeastPiece * area(line);
    counts_ = counts_of(field_);
  }

  const Field& field() const { return field_; }
  bool is_one_piece() const { return counts_.large <= 1; }

  /// Returns whether it cut any.
  bool cut_beside_stems(int side) {
    bool has_cut = false;
    for (const float edge : stem_edges(field_, side)) {
      const float x = edge + side * gap_ / 2;
      for (const Run run : runs_at(field_, x)) has_cut |= cut(x, run);
    }
    return has_cut;
  }

  bool cut_through_counters() {
    bool has_cut = false;
    for (const Polygon& line : zero_lines(field_)) {
      // Pinholes between crowded strokes are no counters.
      if (-area(line) < kLeastCounter * gap_ * gap_) continue;
      Box box;
      for (const Point point : line) box.include(point);
      for (const Run run : runs_at(field_, box.centre().x)) {
        if (run.top > box.bottom - kFineness && run.bottom < box.top + kFineness)
          has_cut |= cut(box.centre().x, run);
      }
    }
    return has_cut;
  }

 private:
  struct Counts {
    Topology all;
    int large = 0;  // pieces
  };

  Counts counts_of(const Field& field) const {
    return {topology_of(field), topology_of(field, least_area_).pieces};
  }

  /// Only if that opens a counter or parts two large pieces, and leaves no small one.
  bool cut(float x, Run run) {
    // It would run along a stroke, and not across it.
    if (run.top - run.bottom > field_.height / 2) return false;
    Field trial = field_;
    const int beyond = static_cast<int>(gap_);  // for the brackets of the join
    for (int y = std::max(run.bottom - beyond, 0); y < std::min(run.top + beyond, trial.height);
         ++y) {
      for (int column = 0; column < trial.width; ++column)
        trial.at(column, y) = std::min(trial.at(column, y), std::abs(column + 0.5F - x) - gap_ / 2);
    }
    const Counts after = counts_of(trial);
    const int parted = after.large - counts_.large;
    if (after.all.pieces - counts_.all.pieces != parted ||
        (parted == 0 && after.all.holes >= counts_.all.holes))
      return false;
    field_ = std::move(trial);
    counts_ = after;
    return true;
  }

  Field field_;
  float gap_;
  float least_area_ = 0;
  Counts counts_;
};

class Stencil : public Effect {
 public:
  Stencil(float pixel, float gap, float slant)
      : scale_(kFineness / pixel), gap_(gap), slant_(slant) {}

  Outline plain(const Glyph& sample) const override { return sample.outline; }

  std::optional<Outline> applied(const Outline& plain) const override {
    const FieldFrame frame(plain, {scale_, scale_, -slant_ * scale_}, 2);
    Cutting cutting(frame.field(plain, 3), gap_ * scale_);

    // More slits would shred a syllable, or a letter that the model has cut.
    const bool has_cut =
        cutting.is_one_piece() && (cutting.cut_beside_stems(1) || cutting.cut_beside_stems(-1));
    if (!cutting.cut_through_counters() && !has_cut) return plain;
    return transformed(trace(cutting.field()), frame.to_pixels.inverse());
  }

 private:
  float scale_, gap_, slant_;
};

/// How near the two nearest pieces come.
float narrowest_gap(const Outline& outline, float pixel) {
  const FieldFrame frame(outline, Transform::scaling(1 / pixel), 2);
  float least = kFieldReach;
  for (std::size_t i = 1; i < outline.size(); ++i) {
    const Field distances = frame.field({outline[i]}, kFieldReach);
    for (const Contour& other : std::span(outline).first(i)) {
      const Polygon line = flatten(other, pixel / 10);
      for (std::size_t k = 0; k < line.size(); ++k) {
        for (const float along : {0.0F, 0.25F, 0.5F, 0.75F}) {
          const Point place = lerp(line[k], line[(k + 1) % line.size()], along);
          least = std::min(least, std::abs(value_at(distances, frame.to_pixels(place))));
        }
      }
    }
  }
  return least * pixel;
}

}  // namespace

std::unique_ptr<Effect> stencil_effect(const EffectEvidence& evidence) {
  // Other scripts have so many pieces that a few more prove nothing.
  if (script_of(evidence.samples.front().character) != kLatin ||
      !evidence.most_have_more(&Topology::pieces) || is_textured(evidence))
    return nullptr;
  // Only an opened counter tells a stencil from strokes that fail to meet.
  if (std::ranges::none_of(evidence.usual,
                           [](const auto& usual) { return usual.second.holes > 0; }))
    return nullptr;
  std::vector<float> gaps;
  for (const Glyph& sample : evidence.samples) {
    const Topology found = topology_of(sample.outline);
    if (found.holes > 0) return nullptr;  // it would fall out of the sheet
    if (found.pieces > evidence.usual.at(sample.character).pieces)
      gaps.push_back(narrowest_gap(sample.outline, evidence.pixel));
  }
  if (gaps.size() < kFewestGaps ||
      std::ranges::max(gaps) > kMostUnevenness * std::ranges::min(gaps))
    return nullptr;
  return std::make_unique<Stencil>(evidence.pixel,
                                   std::max(median(std::move(gaps)), evidence.pixel),
                                   regularity_of(evidence.samples, evidence.pixel).slant);
}

}  // namespace fewfont
