#include "synthesis/library/square_metrics.h"

#include "core/tracing/regularity.h"

namespace fewfont {
namespace {

/// What a font's letters say of the size of its syllables. Lengths are in heights of capitals.
struct Alphabet {
  float em;
  float advance;  // of kLetters, on average
  float lift;     // of the capitals above the baseline

  /// Held within the range of the fonts that were measured.
  Alphabet clamped() const {
    return {std::clamp(em, 1.2F, 2.3F), std::clamp(advance, 0.5F, 1.15F),
            std::clamp(lift, -0.2F, 0.2F)};
  }
};

/// A length of syllables: its value beside the usual alphabet, and how it follows another.
struct PowerLaw {
  float usual;
  Alphabet powers;
};

// Fitted to 196 Korean fonts in logarithms.
constexpr std::u32string_view kLetters = U"AHORaegn";
constexpr Alphabet kUsual = {1.46F, 0.81F, 0};
constexpr PowerLaw kHeight = {1.251F, {0.37F, 0, 0.62F}};
constexpr PowerLaw kWidth = {1.081F, {0.24F, 0.64F, 0.38F}};
constexpr PowerLaw kAdvance = {1.169F, {0.29F, 0.6F, 0.4F}};
constexpr PowerLaw kMiddle = {0.445F, {0.19F, 0, -0.45F}};  // above the capitals' feet
constexpr float kFixedAdvance = 1.055F;                     // of a proportional one

constexpr float kUsualStroke = 0.094F;
constexpr float kStroke = 0.92F;  // of the alphabet's
/// The power by which strokes thin as the alphabet's grow thicker than usual.
constexpr float kStrokePower = -0.13F;

// Han beside Hangul, as Noto Sans CJK has them.
constexpr float kHanWidth = 1.1F;
constexpr float kHanAdvance = 1.09F;
constexpr float kHanHeight = 1.02F;
constexpr float kHanStroke = 0.93F;

/// How much wider and taller they may grow to fill two cells of a monospaced alphabet.
constexpr float kMostWidening = 1.4F;
constexpr float kMostHeightening = 1.1F;

float length_by(const PowerLaw& law, const Alphabet& alphabet) {
  return law.usual * std::pow(alphabet.em / kUsual.em, law.powers.em) *
         std::pow(alphabet.advance / kUsual.advance, law.powers.advance) *
         std::exp(alphabet.lift * law.powers.lift);
}

/// The mean that some measure would have over kLetters in the samples' font, whichever letters they
/// are. The face shows how the two sets differ.
float over_usual_letters(const FittedFace& nearest, std::span<const Glyph> samples,
                         const auto& measure) {
  const std::vector<Glyph> shared = glyphs_in(nearest.face(), samples);
  float theirs = 0;
  float ours = 0;
  for (const Glyph& sample : shared) {
    theirs += measure(sample) / shared.size();
    ours += measure(nearest.glyph(sample.character)) / shared.size();
  }
  const std::u32string letters = characters_in(nearest.face(), kLetters);
  float usual = 0;
  for (const char32_t c : letters) usual += measure(nearest.glyph(c)) / letters.size();
  return usual > 0 && ours > 0 ? theirs * usual / ours : theirs;
}

}  // namespace

SquareMetrics square_metrics(const FittedFace& nearest, std::span<const Glyph> samples,
                             float units_per_em, std::optional<float> cell, Script script) {
  const float growth = nearest.thickening();
  const float bare_height =
      kFrameExtents[kLatin].height / nearest.face().info().frames[kLatin].scale * nearest.scale();
  const float cap_height = bare_height + 2 * growth;
  const Alphabet alphabet =
      Alphabet{
          units_per_em / cap_height,
          over_usual_letters(nearest, samples, [](const Glyph& glyph) { return glyph.advance; }) /
              cap_height,
          (nearest.baseline() - growth) / cap_height}
          .clamped();
  const float stroke = over_usual_letters(
      nearest, samples, [](const Glyph& glyph) { return stroke_width(glyph.outline); });

  SquareMetrics metrics{
      .width = length_by(kWidth, alphabet) * cap_height,
      .height = length_by(kHeight, alphabet) * cap_height,
      .middle = nearest.baseline() + length_by(kMiddle, alphabet) * bare_height,
      .advance = length_by(kAdvance, alphabet) * cap_height,
      .stroke = kStroke * stroke *
                std::pow(std::max(stroke / cap_height / kUsualStroke, 1.0F), kStrokePower)};
  const float pixel = cap_height / kFrameExtents[kLatin].height;
  // Korean print has one advance, and handwriting does not.
  metrics.is_proportional = script == kHangul && !cell && !regularity_of(samples, pixel).is_print();
  if (!metrics.is_proportional) metrics.advance *= kFixedAdvance;
  if (script == kHan) {
    metrics.width *= kHanWidth;
    metrics.advance *= kHanAdvance;
    metrics.height *= kHanHeight;
    metrics.stroke *= kHanStroke;
  }
  if (cell) {
    const float room = 2 * *cell / metrics.advance;
    metrics.width *= std::min(room, kMostWidening);
    metrics.height *= std::min(std::sqrt(room), kMostHeightening);
    metrics.advance = 2 * *cell;
  }
  return metrics;
}

}  // namespace fewfont
