#include "input/notes/selection.h"

#include <numeric>

#include "core/base/median.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostKept = 4;  // copies of a character

// A logistic regression of wrong cuts on their signs, over photos of notes in validation fonts.
constexpr std::array<float, Cutout::kSigns> kWeights = {1, 0, 1, 1, 0, 1, 1, 1,
                                                        1, 1, 1, 1, 1, 0, 1, 0};
constexpr float kBias = -5;
constexpr float kMostLogOdds = -2;

float log_odds_of_fault(const Cutout& cutout) {
  return std::transform_reduce(kWeights.begin(), kWeights.end(), cutout.signs.begin(), kBias);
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
  std::erase_if(cutouts, [&](const Cutout& cutout) {
    return is_slip(finds[cutout.find], usual) || log_odds_of_fault(cutout) > kMostLogOdds;
  });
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
