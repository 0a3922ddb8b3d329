#include "synthesis/parts/jamo_bank.h"

#include "core/base/median.h"
#include "core/font/advances.h"
#include "core/font/frame.h"
#include "core/geometry/measures.h"
#include "core/tracing/regularity.h"
#include "platform/threads.h"
#include "synthesis/parts/jamo_classes.h"
#include "synthesis/parts/jamo_template.h"

namespace fewfont {
namespace {

constexpr float kNoise = 0.006F;  // of a syllable's size
// A donor's penalties, against the distance of its box from the wanted one, in syllables' sizes.
constexpr float kCostOfDamage = 0.01F;
constexpr float kCostOfMisfit = 0.15F;
constexpr float kCostOfOddShape = 0.2F;
constexpr float kCostOfContext = 2;
constexpr float kCostOfOtherLayout = 0.12F;
constexpr float kCostOfOtherClass = 0.016F;
constexpr float kCostOfOtherJamo = 0.015F;
/// How many other copies a jamo is compared with.
constexpr std::ptrdiff_t kPeers = 12;
/// Of the four sides of a vowel from their predictions, in all.
constexpr float kMostErrorOfPrint = 0.04F;

std::pair<int, int> key_of(const Jamo& jamo, int part) {
  return {part,
          part == kFirstTwo ? jamo[kInitial] * kJamoCounts[kVowel] + jamo[kVowel] : jamo[part]};
}

float cost_of_neighbours(const Jamo& a, const Jamo& b, int part) {
  const bool suits = part == kFinal ? side_of_vowel(a[kVowel]) == side_of_vowel(b[kVowel])
                                    : layout_of(a) == layout_of(b);
  float cost = suits ? 0 : kCostOfOtherLayout;
  for (const JamoPlace place : {kInitial, kVowel, kFinal}) {
    cost += (a[place] != b[place] ? kCostOfOtherJamo : 0) +
            (classes_of(a)[place] != classes_of(b)[place] ? kCostOfOtherClass : 0);
  }
  return cost;
}

}  // namespace

JamoBank::JamoBank(std::span<const Glyph> samples) {
  std::vector<Glyph> syllables;
  std::vector<float> sizes;
  for (const Glyph& sample : samples) {
    if (!is_hangul_syllable(sample.character)) continue;
    syllables.push_back(sample);
    sizes.push_back(bounds(sample.outline).height());
  }
  if (syllables.empty()) return;
  size_ = median(std::move(sizes));
  common_advance_ = common_advance(syllables);
  const OutlineRegularity regularity =
      regularity_of(syllables, size_ / kFrameExtents[kHangul].height);
  has_square_ends_ = regularity.sharp_convex > 0.5F;

  donors_.resize(syllables.size());
  parallel_for(syllables.size(), [&](std::size_t i) {
    Donor& donor = donors_[i];
    donor.character = syllables[i].character;
    donor.jamo = jamo_of(donor.character);
    donor.advance = syllables[i].advance;
    donor.parts = cut_syllable(syllables[i]);
    donor.boxes = boxes_of(donor.parts);
  });
  for (const Donor& donor : donors_) {
    for (int part = 0; part <= kFirstTwo; ++part) {
      if (area(donor.parts[part].outline) > 0) copies_[key_of(donor.jamo, part)].push_back(&donor);
    }
  }
  learn_layout();
  find_flaws();
}

CutGlyph JamoBank::cut_syllable(const Glyph& syllable) const {
  return cut(syllable.outline, syllable_template(syllable.character), has_square_ends_);
}

void JamoBank::learn_layout() {
  std::vector<JamoLayout::Example> examples;
  for (const Donor& donor : donors_) examples.push_back({donor.jamo, donor.boxes});
  layout_ = {examples, kNoise * size_};
  std::vector<JamoRegression::Measured> advances;
  for (Donor& donor : donors_) {
    advances.push_back({donor.jamo, donor.advance});
    donor.predicted = predicted_boxes(donor.jamo);
  }
  advance_ = {advances, kNoise * size_};
  std::vector<float> errors;
  for (const Donor& donor : donors_)
    errors.push_back(distance(donor.boxes[kVowel], donor.predicted[kVowel]));
  is_print_ = median(std::move(errors)) < kMostErrorOfPrint * size_;
}

void JamoBank::find_flaws() {
  std::vector<std::array<Descriptor, kMostParts>> shapes(donors_.size());
  parallel_for(donors_.size(), [&](std::size_t i) {
    for (int part = 0; part < kMostParts; ++part) {
      if (area(donors_[i].parts[part].outline) > 0)
        shapes[i][part] = describe(donors_[i].parts[part].outline);
    }
  });
  parallel_for(donors_.size(), [&](std::size_t i) {
    Donor& donor = donors_[i];
    std::array<float, kMostParts + 1> oddness{};
    for (int part = 0; part < kMostParts; ++part) {
      if (!(area(donor.parts[part].outline) > 0)) {
        oddness[part] = 1;
        continue;
      }
      std::vector<std::pair<float, const Donor*>> peers;
      for (const Donor* peer : copies_.at(key_of(donor.jamo, part))) {
        if (peer == &donor) continue;
        peers.emplace_back(distance(peer->predicted[part], donor.predicted[part]) / size_ +
                               cost_of_neighbours(peer->jamo, donor.jamo, part),
                           peer);
      }
      const auto count = std::min<std::ptrdiff_t>(std::ssize(peers), kPeers);
      std::ranges::partial_sort(peers, peers.begin() + count);
      std::vector<float> distances;
      for (const auto& [apart, peer] : std::span(peers).first(count))
        distances.push_back(distance(shapes[i][part], shapes[peer - donors_.data()][part]));
      oddness[part] = distances.empty() ? 0 : median(std::move(distances));
    }
    oddness[kFirstTwo] = (oddness[kInitial] + oddness[kVowel]) / 2;
    for (int part = 0; part <= kFirstTwo; ++part) {
      donor.flaws[part] = kCostOfOddShape * oddness[part] +
                          kCostOfDamage * donor.parts[part].damage +
                          kCostOfMisfit * donor.parts[part].misfit;
    }
  });
}

float JamoBank::predicted_advance(const Jamo& jamo) const {
  return common_advance_ ? *common_advance_ : advance_.predict(jamo);
}

std::optional<JamoBank::Choice> JamoBank::choose(const Jamo& jamo, int part, const Box& box) const {
  const auto copies = copies_.find(key_of(jamo, part));
  if (copies == copies_.end()) return std::nullopt;
  std::optional<Choice> best;
  for (const Donor* donor : copies->second) {
    const float cost = donor->flaws[part] + cost_of_neighbours(jamo, donor->jamo, part) +
                       (distance(donor->boxes[part], box) +
                        kCostOfContext * distance(donor->predicted[part], box)) /
                           (2 * size_);
    if (!best || cost < best->cost) best = {donor, part, cost};
  }
  return best;
}

}  // namespace fewfont
