#include "pipeline/casting.h"

#include <numeric>

#include "base/parallel.h"
#include "pipeline/knob.h"

namespace fewfont {
namespace {

bool writes(const Face& face, Script script) {
  return std::ranges::any_of(face.characters(),
                             [&](char32_t c) { return script_of(c) == script && is_typical(c); });
}

/// Moves the characters of `script` that the face has out of `characters`.
std::u32string take(const Face& face, Script script, std::u32string& characters) {
  const auto taken = std::ranges::stable_partition(
      characters, [&](char32_t c) { return script_of(c) != script || !face.has(c); });
  std::u32string result(taken.begin(), taken.end());
  characters.erase(taken.begin(), taken.end());
  return result;
}

}  // namespace

std::vector<Role> cast(const Model& model, std::span<const Face> library,
                       std::span<const Glyph> samples, std::u32string& characters) {
  std::vector<Role> roles;
  for (const Script script : kScripts) {
    if (std::ranges::none_of(characters, [&](char32_t c) { return script_of(c) == script; }))
      continue;
    const std::vector<Glyph> telling =
        telling_samples(samples, library, script, kMostTellingSamples);
    std::vector<Candidate> ranked =
        rank_faces(library, telling, common_advance(telling).has_value());
    const auto others = std::ranges::stable_partition(
        ranked, [&](const Candidate& c) { return writes(*c.face, script); });

    // The nearest few audition: likeness of shape only roughly says which the model can use.
    std::vector<std::optional<Role>> auditions(
        std::min<std::size_t>(knob("K", 6), others.begin() - ranked.begin()));
    parallel_for(auditions.size(), [&](std::size_t i) {
      auditions[i] = Role{Imitator(model, ranked[i], telling), {}};
    });
    std::vector<std::size_t> order(auditions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
      return auditions[i]->imitator.rehearsal_score() - knob("D", 0.3F) * ranked[i].match.distance;
    });
    for (const std::size_t i : order) {
      auditions[i]->characters = take(*ranked[i].face, script, characters);
      if (!auditions[i]->characters.empty()) roles.push_back(std::move(*auditions[i]));
    }
    for (const Candidate& candidate : std::span(ranked).subspan(auditions.size())) {
      std::u32string taken = take(*candidate.face, script, characters);
      if (!taken.empty()) roles.push_back({Imitator(model, candidate, telling), std::move(taken)});
    }
  }
  return roles;
}

}  // namespace fewfont
