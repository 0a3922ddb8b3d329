#include "input/notes/selection.h"

#include <numeric>

namespace fewfont {
namespace {

constexpr std::size_t kMostKept = 4;  // copies of a character

// A logistic regression of wrong cuts on their signs, over photos of notes in validation fonts.
constexpr std::array<float, Cutout::kSigns> kWeights = {1, 0, 1, 1, 0, 1, 1, 1,
                                                        1, 1, 1, 1, 1, 0, 1, 0};
constexpr float kBias = -5;

float log_odds_of_fault(const Cutout& cutout) {
  return std::transform_reduce(kWeights.begin(), kWeights.end(), cutout.signs.begin(), kBias);
}

}  // namespace

std::vector<Cutout> selected(std::vector<Cutout> cutouts, std::span<const Find> finds) {
  // Beside handwriting, print is a form's labels.
  const auto is_print = [&](const Cutout& cutout) { return finds[cutout.find].print > 0.6F; };
  if (4 * std::ranges::count_if(cutouts, is_print) < 3 * std::ssize(cutouts))
    std::erase_if(cutouts, is_print);
  std::erase_if(cutouts, [](const Cutout& cutout) { return log_odds_of_fault(cutout) > -2.0F; });
  const auto character_of = [&](const Cutout& cutout) { return finds[cutout.find].character; };
  std::ranges::stable_sort(cutouts, {}, [&](const Cutout& cutout) {
    return std::pair(character_of(cutout), log_odds_of_fault(cutout));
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
