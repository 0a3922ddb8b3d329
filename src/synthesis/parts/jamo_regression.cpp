#include "synthesis/parts/jamo_regression.h"

#include <cmath>

#include "core/base/median.h"
#include "synthesis/parts/jamo_classes.h"

namespace fewfont {
namespace {

constexpr int kSweeps = 12;
constexpr float kOutlier = 5;  // times the median error
constexpr float kLeastRidge = 0.05F;
constexpr std::size_t kTerms = 18;

/// One way of grouping syllables, and a syllable's group.
struct Level {
  int index, count;

  /// The groups of both ways at once.
  friend Level operator*(Level a, Level b) {
    return {a.index * b.count + b.index, a.count * b.count};
  }
};

/// From the broadest term to the narrowest.
std::array<Level, kTerms> terms_of(const Jamo& jamo) {
  const auto exact = [&](JamoPlace place) { return Level{jamo[place], kJamoCounts[place]}; };
  const auto kind = [&](JamoPlace place) {
    return Level{classes_of(jamo)[place], kClassCounts[place]};
  };
  const Level side = {side_of_vowel(jamo[kVowel]), 3};
  const Level closed = {jamo[kFinal] != 0 ? 1 : 0, 2};
  return {side * closed,
          kind(kVowel) * closed,
          exact(kVowel) * closed,
          exact(kVowel),
          kind(kFinal),
          kind(kInitial),
          exact(kInitial),
          exact(kFinal),
          kind(kFinal) * side,
          kind(kInitial) * side * closed,
          exact(kInitial) * side * closed,
          exact(kFinal) * side,
          kind(kFinal) * kind(kVowel),
          kind(kInitial) * kind(kVowel) * closed,
          exact(kInitial) * kind(kVowel) * closed,
          exact(kFinal) * kind(kVowel),
          exact(kInitial) * exact(kVowel) * closed,
          exact(kFinal) * exact(kVowel)};
}

}  // namespace

JamoRegression::JamoRegression(std::span<const Measured> data, float noise) {
  if (data.empty()) return;
  std::vector<float> errors;
  std::vector<std::array<Level, kTerms>> levels;
  for (const auto& [jamo, value] : data) {
    errors.push_back(value);
    levels.push_back(terms_of(jamo));
  }
  median_ = median(errors);
  for (float& error : errors) error -= median_;
  for (const Level& level : levels.front()) effects_.emplace_back(level.count);
  std::array<float, kTerms> ridges{};
  ridges.fill(2);
  ridges[0] = kLeastRidge;
  std::vector<float> weights(data.size(), 1);

  // Backfitting, with each ridge estimated by MacKay's rule.
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    std::array<float, kTerms> variances{};
    float freedom = 0;
    for (std::size_t term = 0; term < kTerms; ++term) {
      std::vector<float>& effects = effects_[term];
      std::vector<float> sums(effects.size());
      std::vector<float> counts(effects.size());
      for (std::size_t i = 0; i < data.size(); ++i) {
        const int level = levels[i][term].index;
        errors[i] += effects[level];
        sums[level] += weights[i] * errors[i];
        counts[level] += weights[i];
      }
      float determined = 1e-3F;
      for (std::size_t level = 0; level < effects.size(); ++level) {
        effects[level] = sums[level] / (counts[level] + ridges[term]);
        variances[term] += effects[level] * effects[level];
        determined += counts[level] / (counts[level] + ridges[term]);
      }
      variances[term] /= determined;
      freedom += determined;
      for (std::size_t i = 0; i < data.size(); ++i) errors[i] -= effects[levels[i][term].index];
    }
    std::vector<float> sizes;
    for (const float error : errors) sizes.push_back(std::abs(error));
    const float left = std::max(0.3F, 1 - freedom / (2 * data.size()));
    const float spread = std::max(1.5F * median(std::move(sizes)) / std::sqrt(left), noise);
    for (std::size_t i = 0; i < data.size(); ++i) {
      const float size = errors[i] / (kOutlier * spread);
      weights[i] = 1 / (1 + size * size);
    }
    for (std::size_t term = 1; term < kTerms && sweep > 0; ++term)
      ridges[term] = std::clamp(spread * spread / (variances[term] + 1e-9F), kLeastRidge, 30.0F);
  }
}

float JamoRegression::predict(const Jamo& jamo) const {
  const std::array<Level, kTerms> levels = terms_of(jamo);
  float sum = median_;
  for (std::size_t term = 0; term < effects_.size(); ++term)
    sum += effects_[term][levels[term].index];
  return sum;
}

}  // namespace fewfont
