#include "synthesis/library/square_metrics.h"

#include "core/tracing/regularity.h"

namespace fewfont {
namespace {

// Fitted to 196 Korean fonts by least squares in logarithms. Lengths are in heights of capitals.
constexpr std::u32string_view kLetters = U"AHORaegn";
constexpr float kUsualLetterWidth = 0.71F;
constexpr float kUsualStroke = 0.094F;
constexpr float kHeight = 1.245F;
constexpr float kWidth = 1.076F;
constexpr float kAdvance = 1.2F;
constexpr float kFixedAdvance = 1.26F;  // of the 94 that have one
constexpr float kMiddle = 0.49F;
constexpr float kStroke = 0.9F;  // of the alphabet's
/// The powers by which widths follow the letters', and strokes thin as the alphabet's thicken.
constexpr float kWidthPower = 0.59F;
constexpr float kStrokePower = -0.13F;

/// Korean print has one advance, and handwriting does not.
constexpr float kLeastExactnessOfPrint = 0.3F;

// Han beside Hangul, as Noto Sans CJK has them.
constexpr float kHanWidth = 1.1F;
constexpr float kHanAdvance = 1.09F;
constexpr float kHanHeight = 1.02F;
constexpr float kHanStroke = 0.93F;

/// How much wider and taller they may grow to fill two cells of a monospaced alphabet.
constexpr float kMostWidening = 1.4F;
constexpr float kMostHeightening = 1.1F;

}  // namespace

SquareMetrics square_metrics(const FittedFace& nearest, std::span<const Glyph> samples,
                             std::optional<float> cell, Script script) {
  const float growth = nearest.thickening();
  const float bare_height =
      kFrameExtents[kLatin].height / nearest.face().info().frames[kLatin].scale * nearest.scale();
  const float cap_height = bare_height + 2 * growth;
  const std::u32string letters = characters_in(nearest.face(), kLetters);
  float letter_width = letters.empty() ? kUsualLetterWidth * cap_height : 2 * growth;
  for (const char32_t c : letters) letter_width += nearest.upright_width(c) / letters.size();
  float stroke = 0;
  for (const Glyph& sample : samples) stroke += stroke_width(sample.outline) / samples.size();

  const float widening =
      std::pow(std::clamp(letter_width / cap_height / kUsualLetterWidth, 0.6F, 1.5F), kWidthPower);
  SquareMetrics metrics{
      .width = kWidth * widening * cap_height,
      .height = kHeight * cap_height,
      .middle = nearest.baseline() + kMiddle * bare_height,
      .advance = kAdvance * widening * cap_height,
      .stroke = kStroke * stroke *
                std::pow(std::max(stroke / cap_height / kUsualStroke, 0.5F), kStrokePower)};
  const float pixel = cap_height / kFrameExtents[kLatin].height;
  metrics.is_proportional = script == kHangul && !cell &&
                            regularity_of(samples, pixel).exactness() < kLeastExactnessOfPrint;
  if (!metrics.is_proportional) metrics.advance *= kFixedAdvance / kAdvance;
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
