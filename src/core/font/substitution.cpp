#include "core/font/substitution.h"

#include <algorithm>

#include "core/text/letters.h"

namespace fewfont {
namespace {

bool starts_with_classes(std::u32string_view text, std::span<const std::u32string> classes) {
  return text.size() >= classes.size() &&
         std::ranges::equal(text.substr(0, classes.size()), classes, is_among);
}

bool matches(const ContextRule& rule, std::u32string_view text, std::size_t at) {
  return is_among(text[at], rule.glyphs) && at >= rule.before.size() &&
         starts_with_classes(text.substr(at - rule.before.size()), rule.before) &&
         starts_with_classes(text.substr(at + 1), rule.after);
}

}  // namespace

std::u32string substituted(std::u32string text, std::span<const Substitution> substitutions) {
  for (const auto& [name, rules, ligatures] : substitutions) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      const auto rule = std::ranges::find_if(
          rules, [&](const ContextRule& one) { return matches(one, text, i); });
      if (rule != rules.end() && !rule->replacements.empty())
        text[i] = rule->replacements[rule->glyphs.find(text[i])];
      const auto ligature = std::ranges::find_if(ligatures, [&](const Ligature& one) {
        return std::u32string_view(text).substr(i).starts_with(one.components);
      });
      if (ligature != ligatures.end())
        text.replace(i, ligature->components.size(), 1, ligature->glyph);
    }
  }
  return text;
}

}  // namespace fewfont
