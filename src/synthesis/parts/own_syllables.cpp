#include "synthesis/parts/own_syllables.h"

#include "synthesis/parts/separation.h"
#include "synthesis/parts/stretching.h"

namespace fewfont {
namespace {

// For syllables made of the samples alone.
/// With fewer samples, the model knows better where the jamo go.
constexpr std::size_t kFewestDonors = 100;
/// The more there are, the worse a copy may suit before the model does better.
constexpr float kMostCostPerDonor = 0.0017F;
constexpr float kMostDistortion = 1.8F;
/// The share of a donor's own departure from the font's layout that its copy keeps.
constexpr float kKeptDeparture = 0.6F;

// For jamo that take the place of drawn ones.
constexpr float kMostCostInDrawn = 0.4F;
constexpr float kMostDistortionInDrawn = 1.4F;
/// Past these, a drawn part may have some of its neighbour's ink, or lack some of its own.
constexpr float kMostMisfit = 0.5F;
constexpr float kMostDamage = 8;
/// How far a drawn box moves to the corrected one, and then to the donor's.
constexpr float kShareOfCorrection = 0.6F;
constexpr float kShareOfDonorsBox = 0.16F;

constexpr float kStep = 0.005F;  // of a syllable's size
/// How much more the initial and the vowel may cost if they come from one syllable.
constexpr float kGainOfJoining = 0.015F;

/// For those of the parts that have a copy within the limits.
Choices choices_for(const JamoBank& bank, const Jamo& jamo, const PartBoxes& boxes, float most_cost,
                    float most_distortion) {
  std::array<std::optional<JamoBank::Choice>, kFirstTwo + 1> best;
  for (int part = 0; part <= kFirstTwo; ++part) {
    if (part == kFinal && jamo[kFinal] == 0) continue;
    const auto choice = bank.choose(jamo, part, boxes[part]);
    if (choice && choice->cost <= most_cost &&
        distortion(choice->donor->parts[part].outline, boxes[part]) <= most_distortion)
      best[part] = choice;
  }
  const auto cost_of = [&](int part) {
    return best[part].value_or(JamoBank::Choice{.cost = most_cost}).cost;
  };
  if (best[kFirstTwo] && layout_of(best[kFirstTwo]->donor->jamo) == layout_of(jamo) &&
      2 * cost_of(kFirstTwo) < cost_of(kInitial) + cost_of(kVowel) + kGainOfJoining) {
    best[kInitial] = best[kVowel] = std::nullopt;
  } else {
    best[kFirstTwo].reset();
  }
  Choices choices;
  for (const auto& choice : best) {
    if (choice) choices.push_back(*choice);
  }
  return choices;
}

void place(const JamoBank& bank, const JamoBank::Choice& choice, const Box& box,
           Assembly& assembly) {
  Part& part = assembly.parts[choice.part] = choice.donor->parts[choice.part];
  part.outline = fitted_to(part.outline, box, kStep * bank.size());
  assembly.cost = std::max(assembly.cost, choice.cost);
}

/// Keeps a hand's jamo from running into one another.
void separate_jamo(Assembly& assembly, float size) {
  CutGlyph& parts = assembly.parts;
  if (parts[kFirstTwo].outline.empty()) separate(parts[kInitial], parts[kVowel], size);
  if (!parts[kFinal].outline.empty()) separate(parts[kFinal], assembly.top(), size);
}

}  // namespace

Part Assembly::top() const {
  if (!parts[kFirstTwo].outline.empty()) return parts[kFirstTwo];
  Part both = parts[kInitial];
  std::ranges::copy(parts[kVowel].outline, std::back_inserter(both.outline));
  both.damage = parts[kVowel].damage;
  both.misfit = std::max(both.misfit, parts[kVowel].misfit);
  return both;
}

Choices own_copies(const JamoBank& bank, char32_t syllable) {
  if (bank.donors().size() < kFewestDonors) return {};
  const Jamo jamo = jamo_of(syllable);
  Choices copies = choices_for(bank, jamo, bank.predicted_boxes(jamo),
                               kMostCostPerDonor * bank.donors().size(), kMostDistortion);
  int count = 0;
  for (const JamoBank::Choice& choice : copies) count += choice.part == kFirstTwo ? 2 : 1;
  if (count != (jamo[kFinal] != 0 ? 3 : 2)) return {};
  return copies;
}

Assembly assembled(const JamoBank& bank, char32_t syllable, const Choices& copies) {
  const Jamo jamo = jamo_of(syllable);
  const PartBoxes boxes = bank.predicted_boxes(jamo);
  Assembly assembly{.parts = {}, .advance = bank.predicted_advance(jamo)};
  for (const JamoBank::Choice& choice : copies) {
    const auto& [donor, part, cost] = choice;
    place(bank, choice,
          shifted(boxes[part], donor->predicted[part], donor->boxes[part], kKeptDeparture),
          assembly);
  }
  if (!bank.is_print()) {
    separate_jamo(assembly, bank.size());
  } else if (jamo[kFinal] != 0) {
    squeeze_below(assembly.parts[kFinal], assembly.top(), bank.size());
  }
  return assembly;
}

bool take_own_jamo(const JamoBank& bank, const JamoLayout& correction, char32_t syllable,
                   Assembly& drawn) {
  const Jamo jamo = jamo_of(syllable);
  PartBoxes boxes = boxes_of(drawn.parts);
  const auto is_sound = [&](int part) {
    return !boxes[part].empty() && drawn.parts[part].misfit <= kMostMisfit &&
           drawn.parts[part].damage <= kMostDamage;
  };
  if (bank.donors().empty() || !is_sound(kFirstTwo) || (jamo[kFinal] != 0 && !is_sound(kFinal)))
    return false;
  bool has_taken = false;
  if (is_sound(kInitial) && is_sound(kVowel)) {
    const PartBoxes corrected = correction.predict(jamo, boxes);
    for (int part = 0; part <= kFirstTwo; ++part)
      boxes[part] = shifted(boxes[part], boxes[part], corrected[part], kShareOfCorrection);
  }
  for (const JamoBank::Choice& choice :
       choices_for(bank, jamo, boxes, kMostCostInDrawn, kMostDistortionInDrawn)) {
    const auto& [donor, part, cost] = choice;
    if (part < kFinal && !(is_sound(kInitial) && is_sound(kVowel))) continue;
    const float share = layout_of(donor->jamo) == layout_of(jamo) ? kShareOfDonorsBox : 0;
    place(bank, choice, shifted(boxes[part], boxes[part], donor->boxes[part], share), drawn);
    if (part < kFinal) drawn.parts[kFirstTwo] = {};
    has_taken = true;
  }
  if (!drawn.parts[kFirstTwo].outline.empty()) drawn.parts[kInitial] = drawn.parts[kVowel] = {};
  if (has_taken) separate_jamo(drawn, bank.size());
  return has_taken;
}

}  // namespace fewfont
