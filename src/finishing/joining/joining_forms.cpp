#include "finishing/joining/joining_forms.h"

#include <set>

namespace fewfont {
namespace {

/// All forms of the glyphs that join on that side.
std::set<char32_t> joining_on(Flank flank, std::span<const JoiningForms> glyphs) {
  std::set<char32_t> keys;
  for (const JoiningForms& forms : glyphs) {
    if (!forms.joins[flank]) continue;
    for (const auto& by_exit : forms.keys) keys.insert(by_exit.begin(), by_exit.end());
  }
  return keys;
}

void add_replacement(ContextRule& rule, char32_t from, char32_t to) {
  if (from == to) return;
  rule.glyphs += from;
  rule.replacements += to;
}

/// Makes a form high beside `high`, and open unless it is beside `low`. The neighbours are on the
/// side `context`. Each rule has its glyphs and replacements, and nothing else yet.
Substitution pass(std::string name, std::vector<std::u32string> ContextRule::* context,
                  ContextRule to_high, const std::u32string& high, ContextRule to_open,
                  const std::u32string& low) {
  Substitution substitution{std::move(name)};
  const auto add = [&](ContextRule rule, const std::u32string& neighbours) {
    if (rule.glyphs.empty() || neighbours.empty()) return;
    rule.*context = {neighbours};
    substitution.rules.push_back(std::move(rule));
  };
  add(std::move(to_high), high);
  add({{}, to_open.glyphs, {}, {}}, low);
  if (!to_open.glyphs.empty()) substitution.rules.push_back(std::move(to_open));
  return substitution;
}

struct SplitClass {
  std::size_t source;
  bool joins;
  std::u32string members;
};

/// Each class with the forms of its members, parted into those that join on that side and the rest.
std::vector<SplitClass> split(std::span<const std::u32string> classes, Flank flank,
                              const DraftFont& font, std::span<const JoiningForms> glyphs) {
  std::map<char32_t, std::u32string> forms;  // by the character on that side
  for (const auto& [key, meaning] : font.unencoded)
    forms[flank == kExit ? meaning.characters.back() : meaning.characters.front()] += key;
  const std::set<char32_t> joining = joining_on(flank, glyphs);
  std::vector<SplitClass> parts;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    std::array<std::u32string, 2> members;
    for (const char32_t c : classes[i]) {
      for (const char32_t key : c + forms[c]) members[joining.count(key)] += key;
    }
    for (const bool joins : {false, true}) {
      if (!members[joins].empty()) parts.push_back({i, joins, std::move(members[joins])});
    }
  }
  return parts;
}

}  // namespace

std::string suffix_of(Links links) {
  if (links == Links{kNoLink, kNoLink}) return "isol";
  const std::string entry = std::array{"", "hin", "init"}[links[kEntry]];
  const std::string exit = std::array{"", "hout", "fina"}[links[kExit]];
  return entry + (entry.empty() || exit.empty() ? "" : ".") + exit;
}

std::vector<Substitution> joining_substitutions(std::span<const JoiningForms> glyphs) {
  ContextRule high_exit;
  ContextRule open_exit;
  ContextRule high_entry;
  ContextRule open_entry;
  std::u32string entered;
  std::u32string entered_high;
  std::u32string leaving_high;
  for (const JoiningForms& forms : glyphs) {
    const auto& keys = forms.keys;
    if (forms.joins[kEntry]) entered += forms.plain();
    if (keys[kHighLink][kLowLink] != forms.plain()) entered_high += forms.plain();
    add_replacement(high_exit, forms.plain(), keys[kLowLink][kHighLink]);
    add_replacement(open_exit, forms.plain(), keys[kLowLink][kNoLink]);
    for (const Link link : kLinks) {
      const auto is_own = [&](Link entry, Link exit, char32_t other) {
        return link == kLowLink || keys[entry][exit] != other;
      };
      if (is_own(kLowLink, link, forms.plain())) {
        add_replacement(high_entry, keys[kLowLink][link], keys[kHighLink][link]);
        add_replacement(open_entry, keys[kLowLink][link], keys[kNoLink][link]);
      }
      if (keys[link][kHighLink] != keys[link][kLowLink] && is_own(link, kLowLink, forms.plain()))
        leaving_high += keys[link][kHighLink];
    }
  }
  const std::set<char32_t> leaving = joining_on(kExit, glyphs);
  std::vector<Substitution> passes = {
      pass("exits", &ContextRule::after, high_exit, entered_high, open_exit, entered),
      pass("entries", &ContextRule::before, high_entry, leaving_high, open_entry,
           {leaving.begin(), leaving.end()})};
  std::erase_if(passes, [](const Substitution& one) { return one.rules.empty(); });
  return passes;
}

Kerning joined_kerning(const Kerning& kerning, const DraftFont& font,
                       std::span<const JoiningForms> glyphs) {
  const std::vector<SplitClass> seconds = split(kerning.seconds, kEntry, font, glyphs);
  Kerning result;
  for (const SplitClass& second : seconds) result.seconds.push_back(second.members);
  for (const SplitClass& first : split(kerning.firsts, kExit, font, glyphs)) {
    result.firsts.push_back(first.members);
    for (const SplitClass& second : seconds)
      result.values.push_back(
          first.joins && second.joins ? 0 : kerning.at(first.source, second.source));
  }
  return result;
}

}  // namespace fewfont
