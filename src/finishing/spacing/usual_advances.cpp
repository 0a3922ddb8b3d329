#include "finishing/spacing/usual_advances.h"

#include "core/base/regression.h"

namespace fewfont {
namespace {

constexpr auto kModels = std::to_array<AdvanceModel>({
#include "finishing/spacing/advance_weights.inc"
});

constexpr float kMostTrust = 0.55F;
constexpr float kSamplesForHalf = 2;
constexpr float kMostChange = 0.12F;

const AdvanceModel* model_of(char32_t character) {
  const auto found = std::ranges::find(kModels, character, &AdvanceModel::character);
  return found == kModels.end() ? nullptr : &*found;
}

}  // namespace

UsualAdvances::UsualAdvances(std::span<const Glyph> samples) {
  Regression regression(kAdvanceFactors);
  float weight = 0;
  float count = 0;
  for (const Glyph& sample : samples) {
    const AdvanceModel* model = model_of(sample.character);
    if (model == nullptr || sample.advance <= 0) continue;
    regression.add(model->loadings, std::log(sample.advance) - model->mean, 1 / model->variance);
    weight += 1 / model->variance;
    ++count;
  }
  if (count == 0) return;
  // The factors have unit variance, so this ridge gives their likeliest values.
  factors_ = regression.solve(1 / weight);
  trust_ = kMostTrust * (count - 1) / (count - 1 + kSamplesForHalf);
}

float UsualAdvances::compromise(char32_t character, float advance) const {
  const AdvanceModel* model = model_of(character);
  if (model == nullptr || trust_ == 0 || advance <= 0) return advance;
  const float usual = model->mean + Regression::predict(factors_, model->loadings);
  return advance *
         std::exp(std::clamp(trust_ * (usual - std::log(advance)), -kMostChange, kMostChange));
}

}  // namespace fewfont
