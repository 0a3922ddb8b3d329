#include "finishing/forms/turns.h"

#include <format>

#include "core/font/unencoded.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "platform/threads.h"

// A character takes the form after the one that it had when it last occurred. A rule for each
// character, distance and form would be too many, so characters take their turns in groups.
namespace fewfont {
namespace {

/// How many glyphs back the last occurrence is looked for.
constexpr std::size_t kReach = 6;
constexpr std::size_t kGroups = 13;
/// Each frequent letter shares its group with a rare one, thirteen places on.
constexpr std::u32string_view kLetterOrder = U"etaoinshrdlcuzqxjkvbpygfwm";

/// The keys of the same characters in each form.
using Forms = std::vector<std::u32string>;

std::size_t group_of(char32_t character) {
  if (!is_letter(character)) return character % kGroups;
  const char32_t bare = to_small(decomposed(character).front());
  return (is_among(bare, kLetterOrder) ? kLetterOrder.find(bare) : bare) % kGroups;
}

/// Adds the glyphs of `other` as form `number`, and their keys to each group.
void add_form(DraftFont& font, const DraftFont& other, std::size_t number,
              std::span<Forms> groups) {
  std::map<char32_t, char32_t> keys;
  for (const Glyph& glyph : other.glyphs) {
    const char32_t c = glyph.character;
    const char32_t key = keys[c] = add_alternate(font, c, glyph, std::format("alt{}", number));
    if (other.anchors.contains(c)) font.anchors[key] = other.anchors.at(c);
    groups[group_of(c)][number] += key;
  }
  for (auto [c, components] : other.composites) {
    if (!keys.contains(c)) continue;
    for (Component& component : components) {
      if (keys.contains(component.character)) component.character = keys.at(component.character);
    }
    font.composites[keys.at(c)] = std::move(components);
  }
}

/// For a glyph that comes `distance` after one of these in the form `number`.
ContextRule next_form_rule(const Forms& forms, std::size_t number, std::size_t distance,
                           const std::u32string& any) {
  ContextRule rule{std::vector(distance, any), forms.front(), {}, {}};
  rule.before.front() = forms[number];
  if (number + 1 < forms.size()) rule.replacements = forms[number + 1];
  return rule;
}

}  // namespace

std::vector<DraftFont> in_further_forms(const DraftFont& font, const FormSettings& settings,
                                        const KeyGlyphs& keys,
                                        const std::function<void(DraftFont&)>& put_together) {
  if (settings.count == 1) return {};
  const FormMaker maker(settings, keys, font.units_per_em);
  DraftFont parts;
  parts.units_per_em = font.units_per_em;
  parts.samples = font.samples;
  // Nothing is made of a syllable or an ideograph.
  std::ranges::copy_if(font.glyphs, std::back_inserter(parts.glyphs), [&](const Glyph& glyph) {
    return maker.has_forms(glyph.character) || kind_of(glyph.character) != Kind::kSquare;
  });
  std::vector others(settings.count - 1, parts);
  parallel_for(parts.glyphs.size(), [&](std::size_t i) {
    if (!maker.has_forms(parts.glyphs[i].character)) return;
    for (auto other = others.begin(); Glyph& form : maker.further_forms(parts.glyphs[i]))
      other++->glyphs[i] = std::move(form);
  });
  for (DraftFont& other : others) {
    put_together(other);
    std::erase_if(other.glyphs, [&](const Glyph& g) { return !maker.has_forms(g.character); });
  }
  return others;
}

void add_turns(DraftFont& font, std::span<const DraftFont> others) {
  if (others.empty() || others.front().glyphs.empty() ||
      others.size() * others.front().glyphs.size() > room_in(font))
    return;
  const std::size_t count = others.size() + 1;
  std::vector groups(kGroups, Forms(count));
  for (const Glyph& glyph : others.front().glyphs)
    groups[group_of(glyph.character)].front() += glyph.character;
  for (std::size_t i = 1; i < count; ++i) add_form(font, others[i - 1], i, groups);

  Substitution turns{"turns"};
  const std::u32string any = characters_of(font.glyphs);
  Forms all(count);
  for (const Forms& forms : groups) {
    if (forms.front().empty()) continue;
    for (std::size_t i = 0; i < count; ++i) all[i] += forms[i];
    for (std::size_t distance = 1; distance <= kReach; ++distance) {
      for (std::size_t i = 0; i < count; ++i)
        turns.rules.push_back(next_form_rule(forms, i, distance, any));
    }
  }
  // Otherwise its neighbour decides, or most of a text would be in the first form.
  for (std::size_t distance = 1; distance <= 2; ++distance) {
    for (std::size_t i = 0; i < count; ++i)
      turns.rules.push_back(next_form_rule(all, i, distance, any));
  }
  font.substitutions.push_back(std::move(turns));
}

}  // namespace fewfont
