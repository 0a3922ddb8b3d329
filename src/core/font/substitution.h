#pragma once

#include <span>
#include <string>
#include <vector>

// What a font's GSUB table does, before it has a format. Glyphs go by their keys, and a class of
// them is a string in any order.
namespace fewfont {

/// Replaces one glyph where those around it match. Combining marks are passed over.
struct ContextRule {
  std::vector<std::u32string> before;  // in reading order, as already replaced
  std::u32string glyphs;
  std::vector<std::u32string> after;
  /// One for each of `glyphs`. With none the glyph stays, and the later rules are not tried, which
  /// is how "not before" and "not after" are said.
  std::u32string replacements;
};

struct Ligature {
  std::u32string components;
  char32_t glyph = 0;
};

/// One pass over the text, in which the first entry that matches at a place counts. It has either
/// rules, for the feature calt, or ligatures, for liga. No class is empty.
struct Substitution {
  std::string name;  // for a font editor: letters, digits and _, and unique in the font
  std::vector<ContextRule> rules = {};
  std::vector<Ligature> ligatures = {};  // the longer ones first
};

/// The glyphs that a shaper sets for text without combining marks.
std::u32string substituted(std::u32string text, std::span<const Substitution> substitutions);

}  // namespace fewfont
