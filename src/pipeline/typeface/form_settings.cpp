#include "pipeline/typeface/form_settings.h"

#include <format>

#include "core/base/error.h"
#include "finishing/forms/handwritten.h"

namespace fewfont {
namespace {

constexpr int kUsualForms = 3;

// Of the `difference` between two copies of a character.
/// Half of what a quick joined hand showed, since a distortion is more striking than a real copy.
constexpr float kUsualVariation = 0.025F;
/// Copies that are more alike were printed.
constexpr float kLeastVariation = 0.01F;
/// Copies that are less alike differ in their strokes, which no distortion imitates.
constexpr float kMostVariation = 0.04F;

}  // namespace

void check_variants(std::optional<int> variants) {
  if (variants && (*variants < 1 || *variants > kMostForms))
    throw Error(std::format("a character can have 1 to {} forms", kMostForms));
}

void keep_usable_repeats(Samples& samples) {
  std::map<char32_t, int> room;
  for (const Glyph& sample : samples.glyphs) room[sample.character] = kMostForms - 1;
  std::erase_if(samples.repeats, [&](const Glyph& repeat) {
    return !(bounds(repeat.outline).height() > 0) || room[repeat.character]-- <= 0;
  });
}

FormSettings form_settings(const Samples& samples, const GenerateOptions& options,
                           float units_per_em) {
  check_variants(options.variants);
  if (options.variants == 1) return {};
  const std::optional<float> variation = variation_of(samples.glyphs, samples.repeats);
  const bool varies =
      options.variants ||
      (variation ? *variation >= kLeastVariation
                 : samples.writing || is_handwritten(key_samples(samples.glyphs), units_per_em));
  if (!varies) return {};
  return {options.variants.value_or(kUsualForms),
          std::clamp(variation.value_or(kUsualVariation), kLeastVariation, kMostVariation),
          samples.repeats};
}

}  // namespace fewfont
