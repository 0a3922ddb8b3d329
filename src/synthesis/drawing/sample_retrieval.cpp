#include "synthesis/drawing/sample_retrieval.h"

#include <numeric>

#include "core/base/spread.h"
#include "core/text/unicode.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

/// How many samples are searched. Each takes 64 KiB once it is encoded.
constexpr std::size_t kMostKept = 1000;
/// How many samples a glyph is drawn from. Each costs time, and beyond these adds nothing.
constexpr PerScript<std::size_t> kPicked = {10, 6, 6};
/// How far a sample that shows a quarter of the character meets the need for that quarter.
constexpr float kSatisfaction = 0.6F;

}  // namespace

SampleRetrieval::SampleRetrieval(const Model& model, const FittedFace& content,
                                 std::span<const Glyph> samples, Script script)
    : model_(model), content_(content), samples_(samples), script_(script) {}

void SampleRetrieval::fill() const {
  std::vector<const Glyph*> usable;
  for (const Glyph& sample : samples_) {
    const char32_t c = sample.character;
    if (script_of(c) == script_ && (is_typical(c) || is_letter(c)) && content_.face().has(c))
      usable.push_back(&sample);
  }
  if (usable.size() <= kMostReferenceGlyphs) return;
  for (const std::size_t i : spread(usable.size(), kMostKept)) {
    Entry& entry = entries_.emplace_back();
    entry.sample = usable[i];
    entry.content = describe(content_.face().glyph(entry.sample->character).outline);
  }
}

std::shared_ptr<const Model::StyleTokens> SampleRetrieval::tokens_of(Entry& entry) const {
  std::call_once(entry.encoded, [&] {
    entry.tokens = model_.encode(content_.paired(prepared_sample(*entry.sample)));
  });
  return entry.tokens;
}

std::optional<SampleRetrieval::Pick> SampleRetrieval::pick_for(char32_t character) const {
  std::call_once(filled_, [this] { fill(); });
  if (entries_.empty()) return std::nullopt;
  const Descriptor wanted = describe(content_.face().glyph(character).outline);
  std::vector<Quarters> shown;
  for (const Entry& entry : entries_) {
    Quarters& likeness = shown.emplace_back(likeness_by_quarter(wanted, entry.content));
    // Any two glyphs are somewhat alike; the sixth power leaves the parts that are the same.
    for (float& one : likeness) one = one * one * one * one * one * one;
    // An old-style 3 would pull a З below the baseline.
    if (is_letter(character) && !is_letter(entry.sample->character)) likeness.fill(0);
  }
  Pick pick{};
  Quarters need = {1, 1, 1, 1};
  Quarters best{};
  while (pick.tokens.size() < kPicked[script_]) {
    const auto next = std::ranges::max_element(shown, {}, [&](const Quarters& likeness) {
      return std::inner_product(need.begin(), need.end(), likeness.begin(), 0.0F);
    });
    pick.tokens.push_back(tokens_of(entries_[next - shown.begin()]));
    for (std::size_t i = 0; i < need.size(); ++i) {
      need[i] *= 1 - kSatisfaction * (*next)[i];
      best[i] = std::max(best[i], (*next)[i]);
    }
    next->fill(-1);
  }
  pick.likeness = std::reduce(best.begin(), best.end()) / best.size();
  return pick;
}

}  // namespace fewfont
