#include "finishing/forms/form_maker.h"

#include "core/base/median.h"
#include "core/text/commonest.h"
#include "core/text/letters.h"
#include "core/tracing/crossings.h"
#include "core/tracing/trace.h"
#include "finishing/forms/difference.h"
#include "finishing/forms/distortion.h"
#include "finishing/spacing/spacing.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestRepeats = 3;
/// How many distortions a form is chosen from.
constexpr int kCandidates = 5;
/// The difference that a candidate is taken to miss by, for each share by which its weight is off.
constexpr float kWeightPenalty = 0.3F;
constexpr float kTrialStrength = 0.3F;
/// A stronger distortion squeezes counters, and no longer looks like the same hand.
constexpr float kMostStrength = 0.4F;
/// Of the x-height: a stroke that ends this near the side of its advance may meet the next letter.
constexpr float kJoiningGap = 0.02F;

/// The distortion at the strength that makes it differ so much from its model, or a weaker one if
/// that would make edges cross.
Glyph at_difference(const Distortion& distortion, const EdgePlaces& model, float wanted) {
  const float found = difference(EdgePlaces(distortion.applied(kTrialStrength).outline), model);
  float strength = std::min(kMostStrength, kTrialStrength * wanted / std::max(found, 1e-6F));
  while (strength > kMostStrength / 32) {
    Glyph glyph = distortion.applied(strength);
    if (!has_crossings(glyph.outline, 0.5F)) return glyph;
    strength /= 2;
  }
  return distortion.applied(0);
}

}  // namespace

std::optional<float> variation_of(std::span<const Glyph> samples, std::span<const Glyph> repeats) {
  std::vector<float> differences;
  for (const Glyph& repeat : repeats) {
    // A dot or a dash differs by much of its small size.
    if (kind_of(repeat.character) == Kind::kSign) continue;
    const Glyph& sample =
        *std::ranges::lower_bound(samples, repeat.character, {}, &Glyph::character);
    differences.push_back(difference(EdgePlaces(sample.outline), EdgePlaces(repeat.outline)));
  }
  if (differences.size() < kFewestRepeats) return std::nullopt;
  return median(differences);
}

FormMaker::FormMaker(const FormSettings& settings, const KeyGlyphs& keys, float units_per_em)
    : settings_(settings), lines_(proportions_of(keys.alphabetic(), units_per_em)) {
  for (const Script script : kScripts) {
    std::vector<Glyph> own;
    for (const std::vector<Glyph>* some : {&keys.samples, &keys.drawn}) {
      std::ranges::copy_if(*some, std::back_inserter(own), [&](const Glyph& glyph) {
        return script_of(glyph.character) == script;
      });
    }
    is_monospaced_[script] = common_advance(own).has_value();
  }
}

bool FormMaker::has_forms(char32_t character) const {
  if (is_hangul_syllable(character) || is_ideograph(character) ? is_among_commonest(character)
                                                               : kind_of(character) != Kind::kSign)
    return true;
  return combining_class(character) == 0 &&
         std::ranges::count(settings_.repeats, character, &Glyph::character) > 0;
}

bool FormMaker::keeps_advance(char32_t character) const {
  // Digits stand in columns, and ideographs on a grid.
  return is_monospaced_[script_of(character)] || kind_of(character) == Kind::kDigit ||
         script_of(character) == kHan;
}

/// The leftmost and rightmost places of a small letter's body, if either meets a neighbour.
std::vector<Point> FormMaker::joining_ends(const Glyph& glyph) const {
  if (kind_of(glyph.character) != Kind::kSmall) return {};
  Polygon body;
  for (const Contour& contour : glyph.outline) {
    std::ranges::copy_if(flatten(contour, 1), std::back_inserter(body), [&](Point at) {
      return at.y >= lines_.baseline && at.y <= lines_.baseline + lines_.x_height;
    });
  }
  if (body.empty()) return {};
  const auto [left, right] = std::ranges::minmax(body, {}, &Point::x);
  const bool meets = std::min(left.x, glyph.advance - right.x) < kJoiningGap * lines_.x_height;
  return settings_.is_joined || meets ? std::vector{left, right} : std::vector<Point>();
}

/// The distortion of `model` that comes nearest to differing from each of `forms` as the person's
/// own copies do.
Glyph FormMaker::made_form(std::span<const Glyph> forms, const Glyph& model) const {
  std::vector<EdgePlaces> edges;
  for (const Glyph& form : forms) edges.emplace_back(form.outline);
  const EdgePlaces model_edges(model.outline);
  const std::vector<Point> pins = joining_ends(model);
  Random random(model.character, forms.size());
  Glyph best;
  float least_miss = std::numeric_limits<float>::max();
  for (int i = 0; i < kCandidates; ++i) {
    const Distortion distortion(model, pins, pins.empty() && !keeps_advance(model.character),
                                random);
    Glyph candidate = at_difference(distortion, model_edges, settings_.variation);
    // No kerning keeps these off their neighbours.
    if (kind_of(model.character) == Kind::kSquare) give_advance(candidate, candidate.advance);
    const EdgePlaces own(candidate.outline);
    float miss = kWeightPenalty *
                 std::abs(stroke_width(candidate.outline) / stroke_width(model.outline) - 1);
    for (const EdgePlaces& other : edges)
      miss += std::abs(difference(own, other) - settings_.variation);
    if (i > 0 && miss >= least_miss) continue;
    best = std::move(candidate);
    least_miss = miss;
  }
  return best;
}

std::vector<Glyph> FormMaker::further_forms(const Glyph& glyph) const {
  std::vector<Glyph> forms = {glyph};
  for (const Glyph& repeat : settings_.repeats) {
    if (repeat.character != glyph.character || std::ssize(forms) == settings_.count) continue;
    forms.push_back(repeat);
    if (keeps_advance(glyph.character)) give_advance(forms.back(), glyph.advance);
  }
  for (Glyph& form : forms) form.outline = without_overlaps(std::move(form.outline));
  const std::size_t own = forms.size();
  while (std::ssize(forms) < settings_.count)
    forms.push_back(made_form(forms, forms[forms.size() % own]));
  forms.erase(forms.begin());
  return forms;
}

}  // namespace fewfont
