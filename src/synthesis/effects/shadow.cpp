// Letters that cast a shadow: hollow ones with a shaded side, and solid ones with a line beside
// them. The model draws the letter alone, and it is swept along the shadow.
#include <numeric>
#include "core/base/spread.h"
#include "core/font/usual_topology.h"
#include "core/geometry/field_frame.h"
#include "core/tracing/trace.h"
#include "synthesis/effects/effect.h"
#include "synthesis/effects/filling.h"

namespace fewfont {
namespace {

// Lengths are in the model's pixels.
constexpr float kShortest = 1;
constexpr float kLongest = 16;
constexpr float kMostCorrection = 2;  // of the offset that the bounds suggest
constexpr float kLeastMargin = 0.3F;
constexpr float kMostMargin = 4;
constexpr float kReach = kMostMargin + 1;

constexpr float kFineness = 3;  // pixels of a field that is traced, for each of the model's

/// The intersection over union with the samples' shadows below which ours would be another effect.
constexpr float kLeastLikeness = 0.55F;
constexpr float kLeastLetter = 0.5F;   // of a sample's ink
constexpr float kMostScatter = 0.35F;  // of one sample's offset about the mean, for its length
constexpr std::size_t kMostFitted = 4;

struct Cast {
  bool is_hollow;
  Point offset;
  /// The ink round a hollow letter, or the paper between a solid one and its shadow.
  float margin;
};

/// The letter, dragged along `offset`.
Field swept(const Field& letter, Point offset) {
  Field result = letter;
  const int steps = static_cast<int>(length(offset)) + 1;
  for (int i = 1; i <= steps; ++i) {
    const Point back = offset * (static_cast<float>(i) / steps);
    for (int y = 0; y < letter.height; ++y) {
      for (int x = 0; x < letter.width; ++x) {
        result.at(x, y) =
            std::max(result.at(x, y), value_at(letter, Point{x + 0.5F, y + 0.5F} - back));
      }
    }
  }
  return result;
}

/// The ink outside the letter, in a field with `fineness` pixels for each of the model's.
Field shadow_of(const Field& letter, const Cast& cast, float fineness) {
  const float margin = cast.margin * fineness;
  Field shadow = swept(letter, cast.offset * fineness);
  for (std::size_t i = 0; i < shadow.values.size(); ++i) {
    float& value = shadow.values[i];
    value = cast.is_hollow ? std::min(value + margin, -letter.values[i])
                           : std::min(value, -letter.values[i] - margin);
  }
  return shadow;
}

/// Without the fine lines that may run inside a hollow letter.
Outline closed(const Outline& letter, float pixel) {
  constexpr float kRadius = 0.8F * kFineness;
  if (letter.empty()) return letter;
  const FieldFrame frame(letter, Transform::scaling(kFineness / pixel), kRadius + 2);
  Field field = frame.field(letter, kRadius + 2);
  for (float& value : field.values) value += kRadius;
  field = distance_field(trace(field), field.width, field.height, kRadius + 2);
  for (float& value : field.values) value -= kRadius;
  return transformed(trace(field), frame.to_pixels.inverse());
}

Outline letter_of(const Outline& sample, Topology usual, float pixel, bool is_hollow) {
  if (is_hollow) return closed(hollows(sample, usual.holes), pixel);
  // The largest pieces, and the holes, which are theirs.
  Outline letter = sample;
  std::ranges::stable_sort(letter, std::greater(),
                           [](const Contour& c) { return area(Outline{c}); });
  const int pieces = topology_of(sample).pieces;
  letter.erase(letter.begin() + std::min(usual.pieces, pieces), letter.begin() + pieces);
  return letter;
}

class Shadow : public Effect {
 public:
  Shadow(std::span<const Face> library, float pixel, const Cast& cast)
      : library_(library), pixel_(pixel), cast_(cast) {}

  Outline plain(const Glyph& sample) const override {
    return letter_of(sample.outline, usual_topology(sample.character, library_), pixel_,
                     cast_.is_hollow);
  }

  std::optional<Outline> applied(const Outline& plain) const override {
    const FieldFrame frame(plain, Transform::scaling(kFineness / pixel_),
                           kFineness * (length(cast_.offset) + kReach));
    const Field shadow = shadow_of(frame.field(plain, kFineness * kReach), cast_, kFineness);
    // Slivers would read as dirt.
    Outline result = transformed(trace(shadow, {.least_area = 27}), frame.to_pixels.inverse());
    if (!cast_.is_hollow) result.insert(result.end(), plain.begin(), plain.end());
    return result;
  }

 private:
  std::span<const Face> library_;
  float pixel_;
  Cast cast_;
};

/// Finds the cast that gives some samples back.
class CastFitter {
 public:
  CastFitter(const EffectEvidence& evidence, bool is_hollow) : is_hollow_(is_hollow) {
    Polygon leans;
    for (const std::size_t i : spread(evidence.samples.size(), kMostFitted)) {
      const auto& [character, outline, advance] = evidence.samples[i];
      const Outline letter =
          letter_of(outline, evidence.usual.at(character), evidence.pixel, is_hollow);
      // Pinholes, or an inline's slits, are no letter.
      if (area(letter) < kLeastLetter * area(outline)) return;
      const FieldFrame frame(outline, Transform::scaling(1 / evidence.pixel), 2);
      letters_.push_back(frame.field(letter, kReach));
      Field& shadow = shadows_.emplace_back(frame.field(outline, 1));
      if (!is_hollow) {
        // A solid letter is no part of its shadow.
        for (std::size_t k = 0; k < shadow.values.size(); ++k) {
          if (letters_.back().values[k] > -0.5F) shadow.values[k] = -1;
        }
      }
      // A shadow moves the middle of the bounds by half its length.
      leans.push_back((bounds(outline).centre() - bounds(letter).centre()) * (2 / evidence.pixel));
    }
    const Point mean = std::reduce(leans.begin(), leans.end()) * (1.0F / leans.size());
    const auto is_alike = [&](Point one) {
      return length(one - mean) < kMostScatter * length(mean);
    };
    if (leans.size() > 1 && std::ranges::all_of(leans, is_alike)) lean_ = mean;
  }

  std::optional<Cast> fitted() const {
    if (length(lean_) < kShortest || length(lean_) > kLongest) return std::nullopt;
    Cast best{is_hollow_, lean_, 1};
    float most = likeness(best);
    for (float step = 1; step > 0.1F;) {
      const Cast before = best;
      for (const float change : {step, -step}) {
        for (const auto& [shift, growth] :
             {std::pair(Point{change, 0}, 0.0F), {{0, change}, 0}, {{}, change}}) {
          const Cast trial{is_hollow_, best.offset + shift,
                           std::clamp(best.margin + growth, kLeastMargin, kMostMargin)};
          if (length(trial.offset - lean_) > kMostCorrection) continue;
          if (const float found = likeness(trial); found > most) {
            most = found;
            best = trial;
          }
        }
      }
      if (best.offset == before.offset && best.margin == before.margin) step /= 2;
    }
    return most >= kLeastLikeness ? std::optional(best) : std::nullopt;
  }

 private:
  /// By coverage, since lines may be finer than a pixel.
  float likeness(const Cast& cast) const {
    const auto coverage = [](float distance) { return std::clamp(distance + 0.5F, 0.0F, 1.0F); };
    float shared = 0;
    float all = 1;
    for (std::size_t i = 0; i < letters_.size(); ++i) {
      const Field ours = shadow_of(letters_[i], cast, 1);
      for (std::size_t k = 0; k < ours.values.size(); ++k) {
        shared += coverage(std::min(ours.values[k], shadows_[i].values[k]));
        all += coverage(std::max(ours.values[k], shadows_[i].values[k]));
      }
    }
    return shared / all;
  }

  bool is_hollow_;
  std::vector<Field> letters_, shadows_;
  Point lean_;  // none unless all the samples have a letter, and agree
};

}  // namespace

std::unique_ptr<Effect> shadow_effect(const EffectEvidence& evidence) {
  const bool is_hollow = evidence.most_have_more(&Topology::holes);
  if (!is_hollow && !evidence.most_have_more(&Topology::pieces)) return nullptr;
  const std::optional<Cast> cast = CastFitter(evidence, is_hollow).fitted();
  return cast ? std::make_unique<Shadow>(evidence.library, evidence.pixel, *cast) : nullptr;
}

}  // namespace fewfont
