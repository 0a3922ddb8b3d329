#include "synthesis/drawing/content_ranking.h"

#include "core/font/advances.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

/// How many of the nearest faces are ranked again by calibration.
constexpr std::size_t kReranked = 6;

/// Penalties subtracted from a face's intersection over union when reranking.
constexpr float kCostOfDistance = 0.3F;
constexpr float kCostOfFault = 0.05F;

/// Each face more costs a quarter of a glyph's time, and beyond three adds little. Han has few
/// faces to agree, and it and the 8,822 syllables that text hardly ever has make do with two.
std::size_t ensemble_size(char32_t character) {
  static const std::u32string common = charset("hangul-2350");
  const bool rare = is_hangul_syllable(character) && !std::ranges::binary_search(common, character);
  return rare || is_ideograph(character) ? 2 : 3;
}

bool has_script(const Face& face, Script script) {
  return std::ranges::any_of(face.characters(),
                             [&](char32_t c) { return script_of(c) == script && is_typical(c); });
}

}  // namespace

ContentRanking::ContentRanking(const DrawingContext& context, Script script)
    : context_(context),
      script_(script),
      references_(
          reference_glyphs(context.samples, context.library, script, kMostReferenceGlyphs)) {
  for (const Candidate& candidate :
       rank_faces(context.library, references_, common_advance(references_).has_value())) {
    members_.push_back({candidate, nullptr});
  }
  const auto others = std::ranges::stable_partition(
      members_, [&](const Member& member) { return has_script(*member.candidate.face, script); });

  // Likeness of shape only roughly says which the model can use.

  reranked_ = std::min<std::size_t>(kReranked, others.begin() - members_.begin());
  parallel_for(reranked_, [&](std::size_t i) { transfer_of(members_[i]); });
  std::ranges::stable_sort(std::span(members_).first(reranked_), std::greater(),
                           [&](const Member& member) {
                             const Calibration& calibration = member.transfer->calibration();
                             return calibration.nearness - kCostOfFault * calibration.faults -
                                    kCostOfDistance * member.candidate.match.distance;
                           });
}

const StyleTransfer& ContentRanking::transfer_of(Member& member) const {
  if (!member.transfer)
    member.transfer =
        std::make_unique<StyleTransfer>(context_, member.candidate, references_, script_);
  return *member.transfer;
}

Ensemble ContentRanking::ensemble(char32_t character, int alternative) {
  // A Chinese face's accents are Zhuyin's tone marks, far too large for a Latin letter.
  const bool needs_latin_face =
      is_combining(character) && std::ranges::any_of(context_.library, [&](const Face& face) {
        return face.info().script == kLatin && face.has(character);
      });
  const auto can_draw = [&](const Member& member) {
    const Face& face = *member.candidate.face;
    return face.has(character) && (!needs_latin_face || face.info().script == kLatin);
  };
  Ensemble ensemble;
  if (alternative == 0) {
    for (const Member& member : std::span(members_).first(reranked_)) {
      if (ensemble.size() < ensemble_size(character) && can_draw(member))
        ensemble.push_back(member.transfer.get());
    }
    if (!ensemble.empty()) return ensemble;
  }
  std::vector<Member*> able;
  for (Member& member : members_) {
    if (std::ssize(able) <= alternative && can_draw(member)) able.push_back(&member);
  }
  if (able.empty()) return {};
  return {&transfer_of(*able[alternative % able.size()])};
}

}  // namespace fewfont
