#include <ranges>

#include "output/tables/layout.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

enum SubstitutionType : std::uint8_t { kSingle = 1, kLigatures = 4, kChainedContext = 6 };

/// What replaces each glyph, by their numbers.
using Swaps = std::map<int, int>;

Lookup single_lookup(const Swaps& swaps) {
  LinkedTable table;
  table.u16s({2}).link(coverage(swaps)).u16s({std::ssize(swaps)});
  for (const auto& swap : swaps) table.u16s({swap.second});
  return {"", kSingle, 0, {table.packed()}};
}

Swaps swaps_of(const ContextRule& rule, const GlyphNumbers& numbers) {
  Swaps swaps;
  for (std::size_t i = 0; i < rule.replacements.size(); ++i)
    swaps[numbers(rule.glyphs[i])] = numbers(rule.replacements[i]);
  return swaps;
}

/// Writes rules, whose classes are mostly the same few, and some very large.
class ContextWriter {
 public:
  explicit ContextWriter(GlyphNumbers numbers) : numbers_(std::move(numbers)) {}

  /// Where the rule matches, the lookup of that number acts on the glyph.
  Bytes subtable(const ContextRule& rule, std::optional<int> lookup) {
    LinkedTable table;
    table.u16s({3, std::ssize(rule.before)});
    for (const auto& keys : std::views::reverse(rule.before)) table.link(coverage_of(keys));
    table.u16s({1}).link(coverage_of(rule.glyphs)).u16s({std::ssize(rule.after)});
    for (const std::u32string& keys : rule.after) table.link(coverage_of(keys));
    return (lookup ? table.u16s({1, 0, *lookup}) : table.u16s({0})).packed();
  }

 private:
  const Bytes& coverage_of(const std::u32string& keys) {
    const auto [entry, is_new] = coverages_.try_emplace(keys);
    if (is_new) {
      std::map<int, char32_t> glyphs;
      for (const char32_t key : keys) glyphs[numbers_(key)] = key;
      entry->second = coverage(glyphs);
    }
    return entry->second;
  }

  GlyphNumbers numbers_;
  std::map<std::u32string, Bytes> coverages_;
};

/// Adds the swaps to the first of the sets that they do not contradict, and returns its place.
int merge_into(std::vector<Swaps>& sets, Swaps swaps) {
  auto found = std::ranges::find_if(sets, [&](const Swaps& set) {
    return std::ranges::all_of(swaps, [&](const auto& swap) {
      return !set.contains(swap.first) || set.at(swap.first) == swap.second;
    });
  });
  if (found == sets.end()) found = sets.emplace(found);
  found->merge(swaps);
  return static_cast<int>(found - sets.begin());
}

/// Appends a lookup for the rules, and then those that it calls.
void append_contextual(std::vector<Lookup>& lookups, std::span<const ContextRule> rules,
                       const GlyphNumbers& numbers) {
  Lookup contextual{"calt", kChainedContext, kIgnoreMarks, {}};
  ContextWriter writer(numbers);
  std::vector<Swaps> called;
  for (const ContextRule& rule : rules) {
    std::optional<int> lookup;
    if (!rule.replacements.empty())
      lookup = static_cast<int>(lookups.size()) + 1 + merge_into(called, swaps_of(rule, numbers));
    contextual.subtables.push_back(writer.subtable(rule, lookup));
  }
  lookups.push_back(std::move(contextual));
  std::ranges::transform(called, std::back_inserter(lookups), single_lookup);
}

Lookup ligature_lookup(std::span<const Ligature> ligatures, const GlyphNumbers& numbers) {
  std::map<int, std::vector<Bytes>> by_first;
  for (const auto& [components, glyph] : ligatures) {
    Bytes& entry = by_first[numbers(components.front())].emplace_back();
    entry.u16s({numbers(glyph), std::ssize(components)});
    for (const char32_t key : components.substr(1)) entry.u16(numbers(key));
  }
  LinkedTable table;
  table.u16s({1}).link(coverage(by_first)).u16s({std::ssize(by_first)});
  for (const auto& [first, entries] : by_first) {
    LinkedTable set;
    set.u16s({std::ssize(entries)});
    for (const Bytes& entry : entries) set.link(entry);
    table.link(set.packed());
  }
  return {"liga", kLigatures, 0, {table.packed()}};
}

}  // namespace

bool repeats_calt_for_hangul(const DraftFont& font) {
  return std::ranges::any_of(font.unencoded, [](const auto& entry) {
    return script_of(character_of_key(entry.first)) == kHangul;
  });
}

std::vector<std::pair<char32_t, char32_t>> dotless_forms(const DraftFont& font) {
  std::vector<std::pair<char32_t, char32_t>> forms(kDotlessForms.begin(), kDotlessForms.end());
  std::erase_if(forms, [&](const auto& form) {
    return font.find(form.first) == nullptr || font.find(form.second) == nullptr;
  });
  return forms;
}

std::u32string marks_that_replace_dots(const DraftFont& font) {
  std::u32string marks;
  if (dotless_forms(font).empty()) return marks;
  for (const auto& [character, anchors] : font.anchors) {
    if (std::ranges::any_of(anchors,
                            [](const Anchor& a) { return a.attaches && a.site == Site::kTop; }))
      marks.push_back(character);
  }
  return marks;
}

std::vector<Lookup> dotless_lookups(std::span<const std::pair<char32_t, char32_t>> forms,
                                    std::u32string_view marks, const GlyphNumbers& numbers,
                                    int first) {
  if (forms.empty() || marks.empty()) return {};
  ContextRule rule{{}, {}, {std::u32string(marks)}, {}};
  for (const auto& [dotted, dotless] : forms) {
    rule.glyphs += dotted;
    rule.replacements += dotless;
  }
  return {{"ccmp", kChainedContext, 0, {ContextWriter(numbers).subtable(rule, first + 1)}},
          single_lookup(swaps_of(rule, numbers))};
}

Bytes gsub_table(const DraftFont& font) {
  const GlyphNumbers numbers = glyph_numbers(font);
  std::vector<Lookup> lookups =
      dotless_lookups(dotless_forms(font), marks_that_replace_dots(font), numbers, 0);
  for (const auto& [name, rules, ligatures] : font.substitutions) {
    if (!rules.empty()) append_contextual(lookups, rules, numbers);
    if (!ligatures.empty()) lookups.push_back(ligature_lookup(ligatures, numbers));
  }
  Features for_hangul;
  if (repeats_calt_for_hangul(font)) for_hangul["clig"] = features_of(lookups)["calt"];
  return layout_table(lookups, kSubstitutionExtension, for_hangul);
}

}  // namespace fewfont
