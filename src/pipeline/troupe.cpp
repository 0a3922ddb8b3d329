#include "pipeline/troupe.h"

#include "base/parallel.h"
#include "text/charsets.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostTellingSamples = 12;
constexpr std::size_t kAuditions = 6;

/// In an audition, against the intersection over union.
constexpr float kCostOfDistance = 0.3F;
constexpr float kCostOfFault = 0.05F;

/// Each face more costs a quarter of a glyph's time, and beyond three adds little. Han has few
/// faces to agree, and it and the 8,822 syllables that text hardly ever has make do with two.
std::size_t largest_cast(char32_t character) {
  static const std::u32string common = charset("hangul-2350");
  const bool rare = is_hangul_syllable(character) && !std::ranges::binary_search(common, character);
  return rare || is_ideograph(character) ? 2 : 3;
}

bool writes(const Face& face, Script script) {
  return std::ranges::any_of(face.characters(),
                             [&](char32_t c) { return script_of(c) == script && is_typical(c); });
}

}  // namespace

Troupe::Troupe(const Model& model, std::span<const Face> library, std::span<const Glyph> samples,
               Script script)
    : model_(model),
      library_(library),
      samples_(samples),
      script_(script),
      telling_(telling_samples(samples, library, script, kMostTellingSamples)) {
  for (const Candidate& candidate :
       rank_faces(library, telling_, common_advance(telling_).has_value())) {
    members_.push_back({candidate, nullptr});
  }
  const auto others = std::ranges::stable_partition(
      members_, [&](const Member& member) { return writes(*member.candidate.face, script); });

  // The nearest few audition: likeness of shape only roughly says which the model can use.

  auditioned_ = std::min<std::size_t>(kAuditions, others.begin() - members_.begin());
  parallel_for(auditioned_, [&](std::size_t i) { imitator_of(members_[i]); });
  std::ranges::stable_sort(std::span(members_).first(auditioned_), std::greater(),
                           [&](const Member& member) {
                             const Rehearsal& rehearsal = member.imitator->rehearsal();
                             return rehearsal.nearness - kCostOfFault * rehearsal.faults -
                                    kCostOfDistance * member.candidate.match.distance;
                           });
}

const Imitator& Troupe::imitator_of(Member& member) const {
  if (!member.imitator)
    member.imitator =
        std::make_unique<Imitator>(model_, member.candidate, telling_, samples_, script_);
  return *member.imitator;
}

Cast Troupe::cast(char32_t character, int alternative) {
  // A Chinese face's accents are Zhuyin's tone marks, far too large for a Latin letter.
  const bool needs_latin_face =
      is_combining(character) && std::ranges::any_of(library_, [&](const Face& face) {
        return face.info().script == kLatin && face.has(character);
      });
  const auto can_play = [&](const Member& member) {
    const Face& face = *member.candidate.face;
    return face.has(character) && (!needs_latin_face || face.info().script == kLatin);
  };
  Cast cast;
  if (alternative == 0) {
    for (const Member& member : std::span(members_).first(auditioned_)) {
      if (cast.size() < largest_cast(character) && can_play(member))
        cast.push_back(member.imitator.get());
    }
    if (!cast.empty()) return cast;
  }
  std::vector<Member*> able;
  for (Member& member : members_) {
    if (std::ssize(able) <= alternative && can_play(member)) able.push_back(&member);
  }
  if (able.empty()) return {};
  return {&imitator_of(*able[alternative % able.size()])};
}

}  // namespace fewfont
