#include "input/notes/selection.h"

#include <numeric>

#include "core/base/median.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostKept = 4;  // copies of a character

// Logistic regressions of wrong cuts on their signs, over photos of notes in validation fonts. No
// weight may be negative, and the last is the bias.
using Weights = std::array<float, Cutout::kSigns + 1>;
constexpr Weights kOfLetters = {0.28F, 0.06F, 0, 3.08F, 0.56F, 1.16F, 2.41F, 3.70F,
                                1.39F, 1.62F, 0, 3.70F, 7.87F, 1.97F, 0.27F, -8.62F};
constexpr Weights kOfSquares = {0.33F, 0.15F, 0.24F, 15.03F, 0,     3.75F, 6.43F, 3.85F,
                                0,     8.24F, 2.91F, 0,      9.93F, 1.13F, 0,     -9.40F};
constexpr float kMostLogOdds = -3;

float log_odds_of_fault(const Cutout& cutout, char32_t character) {
  const Weights& weights = script_of(character) == kLatin ? kOfLetters : kOfSquares;
  return std::transform_reduce(cutout.signs.begin(), cutout.signs.end(), weights.begin(),
                               weights.back());
}

/// Whether the text is likely to be wrong there: the find, or its neighbourhood, looks far less
/// like its characters than is `usual` on the page.
bool is_slip(const Find& find, float usual) {
  return find.log_probability < usual - 3.2F ||
         find.log_probability + find.context < 2 * usual - 4.5F;
}

}  // namespace

std::vector<Cutout> selected(std::vector<Cutout> cutouts, std::span<const Find> finds) {
  if (finds.empty()) return {};
  std::vector<float> all;
  for (const Find& find : finds) all.push_back(find.log_probability);
  const float usual = median(std::move(all));
  const auto character_of = [&](const Cutout& cutout) { return finds[cutout.find].character; };
  std::erase_if(cutouts, [&](const Cutout& cutout) {
    return is_slip(finds[cutout.find], usual) ||
           log_odds_of_fault(cutout, character_of(cutout)) > kMostLogOdds;
  });
  std::ranges::stable_sort(cutouts, {}, [&](const Cutout& cutout) {
    return std::pair(character_of(cutout), log_odds_of_fault(cutout, character_of(cutout)));
  });
  std::vector<Cutout> kept;
  for (Cutout& cutout : cutouts) {
    if (kept.size() < kMostKept ||
        character_of(kept.end()[-std::ptrdiff_t{kMostKept}]) != character_of(cutout))
      kept.push_back(std::move(cutout));
  }
  return kept;
}

}  // namespace fewfont
