#include "finishing/forms/handwritten.h"

#include <numbers>

#include "core/base/spread.h"
#include "core/font/frame.h"
#include "core/text/letters.h"
#include "core/tracing/ring.h"
#include "core/tracing/trace.h"
#include "finishing/styling/offset.h"

// Print has parallel stems, level bars and, often, stems heavier than its bars. OutlineRegularity
// asks whether edges are exact, which those traced from a picture of print are not; these measures
// allow for tracing.
namespace fewfont {
namespace {

constexpr std::size_t kMostGlyphs = 24;

// In the model's pixels.
constexpr int kChord = 14;
constexpr float kStraight = 0.35F;

// In radians.
constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;
constexpr float kSteep = 0.45F;
constexpr float kParallel = 0.03F;
constexpr float kFlat = 0.3F;
constexpr float kLevel = 0.02F;

/// The chords that start at each pixel along some outlines.
struct Chords {
  float count = 0;
  /// Of those that follow their edge, from upright.
  std::vector<float> angles;

  /// Of a ring with a step for each pixel.
  void add(const Ring& ring) {
    count += ring.size();
    for (int i = 0; i < ring.size() && ring.size() >= 2 * kChord; ++i) {
      const Point way = unit(ring[i + kChord] - ring[i]);
      const auto is_on_it = [&](int step) {
        return std::abs(cross(way, ring[i + step] - ring[i])) < kStraight * Ring::kStep;
      };
      if (is_on_it(kChord / 4) && is_on_it(kChord / 2) && is_on_it(3 * kChord / 4))
        angles.push_back(way.y == 0 ? kQuarterTurn : std::atan(way.x / way.y));
    }
  }

  /// The share of them all that are straight and in the commonest steep direction.
  float parallel_share() const {
    std::vector<float> steep = angles;
    std::erase_if(steep, [](float angle) { return std::abs(angle) >= kSteep; });
    std::ranges::sort(steep);
    std::ptrdiff_t most = 0;
    for (auto first = steep.begin(); first != steep.end(); ++first)
      most = std::max(most, std::ranges::lower_bound(steep, *first + kParallel) - first);
    return most / count;
  }

  /// The share of the straight and flat ones that are level. A few prove little.
  float level_share() const {
    const auto within = [&](float limit) {
      return std::ranges::count_if(angles,
                                   [&](float a) { return std::abs(a) > kQuarterTurn - limit; });
    };
    return within(kLevel) / (within(kFlat) + 0.01F * count);
  }
};

}  // namespace

bool is_handwritten(std::span<const Glyph> samples, float units_per_em) {
  const Script script = main_script(characters_of(samples));
  std::vector<Glyph> letters;
  for (const Glyph& sample : samples) {
    const Kind kind = kind_of(sample.character);
    if (script_of(sample.character) == script && kind != Kind::kSign) letters.push_back(sample);
  }
  const std::vector<Glyph> measured = some_of(letters, kMostGlyphs);
  const float pixel = 1 / measure_frames(measured, units_per_em)[script].scale;
  std::vector<Outline> outlines;
  Chords chords;
  for (const Glyph& glyph : measured) {
    outlines.push_back(without_overlaps(glyph.outline));
    for (const Contour& contour :
         transformed(outlines.back(), Transform::scaling(Ring::kStep / pixel))) {
      if (const Polygon polygon = flatten(contour, 0.02F); polygon.size() >= 3)
        chords.add(Ring(polygon));
    }
  }
  if (chords.count == 0) return false;
  const Point strokes = stroke_widths(outlines, pixel / 2);
  // A logistic regression, fitted to the corpus's training fonts. Their labels are a model's.
  return 5.73F * std::log(chords.parallel_share() + 0.005F) + 6.26F * chords.level_share() +
             8.14F * std::log(strokes.x / strokes.y) <
         (script == kLatin ? -13.07F : -10.33F);
}

}  // namespace fewfont
