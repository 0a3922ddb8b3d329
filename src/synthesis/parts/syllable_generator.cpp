#include "synthesis/parts/syllable_generator.h"

#include "core/base/spread.h"
#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/tracing/topology.h"
#include "core/tracing/trace.h"
#include "platform/threads.h"
#include "synthesis/parts/jamo_classes.h"

namespace fewfont {
namespace {

/// How many samples the model draws again, to learn by how much it misplaces each jamo.
constexpr std::size_t kFewestCorrecting = 16;
constexpr std::size_t kMostCorrecting = 64;
/// How far it misplaces them at random, in syllables' sizes.
constexpr float kNoiseOfDrawing = 0.03F;

Glyph merged(char32_t syllable, const Assembly& assembly) {
  Outline outline = assembly.top().outline;
  std::ranges::copy(assembly.parts[kFinal].outline, std::back_inserter(outline));
  return {syllable, without_overlaps(std::move(outline)), assembly.advance};
}

bool has_all_counters(const Glyph& syllable) {
  return topology_of(syllable.outline).holes >= counters_of(jamo_of(syllable.character));
}

/// With each part's contours kept apart, to be written as a component.
void set_components(char32_t syllable, const Assembly& assembly, DrawnGlyph& drawn) {
  const std::u32string jamo = decomposed(syllable);
  drawn.glyph = {syllable, {}, assembly.advance};
  for (const int part : {kFirstTwo, +kInitial, +kVowel, +kFinal}) {
    const Outline& outline = assembly.parts[part].outline;
    if (outline.empty()) continue;
    std::ranges::copy(outline, std::back_inserter(drawn.glyph.outline));
    drawn.parts.push_back(
        {part == kFirstTwo ? jamo.substr(0, 2) : jamo.substr(part, 1), outline.size()});
  }
}

}  // namespace

SyllableGenerator::SyllableGenerator(std::span<const Glyph> samples, std::span<const Face> library,
                                     std::unique_ptr<GeneratorInterface> drawing)
    : WrappingGenerator(std::move(drawing)), samples_(samples), library_(library) {}

std::vector<DrawnGlyph> SyllableGenerator::draw(std::u32string characters, const Progress& progress,
                                                const Face* content) {
  if (content != nullptr || std::ranges::none_of(characters, is_hangul_syllable))
    return drawing().draw(std::move(characters), progress, content);

  if (!bank_) bank_ = std::make_unique<JamoBank>(samples_);
  std::vector<Plan> plans(characters.size());
  parallel_for(plans.size(), [&](std::size_t i) { plans[i] = plan_for(characters[i]); });
  std::u32string needed;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const auto& [tops, finals] = plans[i].donors;
    if (plans[i].copies.empty()) needed += tops.empty() ? characters.substr(i, 1) : tops + finals;
  }
  draw_missing(distinct(std::move(needed)), progress);
  std::u32string without_donors;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const auto& [tops, finals] = plans[i].donors;
    if (tops.empty()) continue;
    const Drawn* top = first_donor(tops);
    if (top == nullptr || first_donor(finals) == nullptr) {
      without_donors += characters[i];
    } else if (const Face* face = top->whole.contents.front(); !layouts_.contains(face)) {
      layouts_.emplace(face, content_layout(*face));
    }
  }
  draw_missing(without_donors, progress);

  std::vector<DrawnGlyph> glyphs(characters.size());
  ProgressCounter counter(progress, "Assembling syllables", characters.size());
  parallel_for(characters.size(), [&](std::size_t i) {
    const auto& [copies, donors] = plans[i];
    glyphs[i] =
        copies.empty() ? from_drawn(characters[i], donors) : from_samples(characters[i], copies);
    counter.add(1);
  });
  return glyphs;
}

SyllableGenerator::Plan SyllableGenerator::plan_for(char32_t character) const {
  if (!is_hangul_syllable(character)) return {};
  Plan plan{own_copies(*bank_, character), {}};
  if (!plan.copies.empty() || !is_recombined(character)) return plan;
  plan.donors = donors_of(character);
  // A content font may have only some syllables.
  for (std::u32string* donors : {&plan.donors.tops, &plan.donors.finals})
    std::erase_if(*donors, [&](char32_t donor) { return !any_has(library_, donor); });
  return plan;
}

JamoLayout SyllableGenerator::measured_correction(const Progress& progress) {
  const std::span<const JamoBank::Donor> donors = bank_->donors();
  if (donors.size() < kFewestCorrecting) return {};
  std::map<char32_t, const JamoBank::Donor*> chosen;
  std::u32string characters;
  for (const std::size_t i : spread(donors.size(), kMostCorrecting)) {
    const JamoBank::Donor& donor = donors[i];
    if (!any_has(library_, donor.character)) continue;
    characters += donor.character;
    chosen[donor.character] = &donor;
  }
  std::vector<JamoLayout::Example> examples;
  std::vector<DrawnGlyph> copies = drawing().draw(characters, progress, nullptr);
  std::ranges::sort(copies, {}, [](const DrawnGlyph& copy) { return copy.glyph.character; });
  for (const DrawnGlyph& copy : copies) {
    const JamoBank::Donor& donor = *chosen.at(copy.glyph.character);
    examples.push_back({donor.jamo, donor.boxes, boxes_of(bank_->cut_syllable(copy.glyph))});
  }
  return {examples, kNoiseOfDrawing * bank_->size()};
}

void SyllableGenerator::draw_missing(std::u32string characters, const Progress& progress) {
  std::erase_if(characters, [&](char32_t c) { return drawn_.contains(c); });
  if (characters.empty()) return;
  if (!correction_ && std::ranges::any_of(characters, is_hangul_syllable))
    correction_ = measured_correction(progress);
  std::vector<DrawnGlyph> wholes = drawing().draw(std::move(characters), progress, nullptr);
  std::vector<Drawn> drawn(wholes.size());
  parallel_for(wholes.size(), [&](std::size_t i) {
    auto& [whole, parts, donates] = drawn[i];
    whole = std::move(wholes[i]);
    const char32_t c = whole.glyph.character;
    if (!is_hangul_syllable(c) || whole.is_fallback) return;
    parts = {bank_->cut_syllable(whole.glyph), whole.glyph.advance};
    if (take_own_jamo(*bank_, *correction_, c, parts)) whole.glyph = merged(c, parts);
    donates = !whole.is_faulty && !whole.contents.empty() && can_donate(parts);
    // The samples' own jamo may have taken the place of one that was filled in.
    if (whole.is_faulty && has_all_counters(whole.glyph)) whole.is_faulty = false;
  });
  for (Drawn& one : drawn) drawn_.emplace(one.whole.glyph.character, std::move(one));
}

const SyllableGenerator::Drawn* SyllableGenerator::first_donor(
    std::u32string_view syllables) const {
  const Drawn* first = nullptr;
  for (const char32_t c : syllables) {
    const auto found = drawn_.find(c);
    if (found == drawn_.end() || !found->second.can_donate) continue;
    // An open ring would be copied into hundreds of syllables.
    if (has_all_counters(found->second.whole.glyph)) return &found->second;
    if (first == nullptr) first = &found->second;
  }
  return first;
}

DrawnGlyph SyllableGenerator::from_samples(char32_t syllable, const Choices& copies) const {
  const Assembly assembly = assembled(*bank_, syllable, copies);
  DrawnGlyph drawn;
  if (bank_->is_print()) {
    set_components(syllable, assembly, drawn);
  } else {
    drawn.glyph = merged(syllable, assembly);
  }
  drawn.certainty = std::max(0.0F, 1 - assembly.cost);
  return drawn;
}

DrawnGlyph SyllableGenerator::from_drawn(char32_t syllable, const RareDonors& donors) const {
  if (const auto found = drawn_.find(syllable); found != drawn_.end()) return found->second.whole;
  const Drawn& top = *first_donor(donors.tops);
  const Drawn& last = *first_donor(donors.finals);
  DrawnGlyph drawn = top.whole;
  drawn.glyph = merged(syllable, recombined(top.as_donor(), last.as_donor(),
                                            layouts_.at(top.whole.contents.front())));
  drawn.certainty = std::min(drawn.certainty, last.whole.certainty);
  std::ranges::copy(last.whole.contents, std::back_inserter(drawn.contents));
  return drawn;
}

}  // namespace fewfont
