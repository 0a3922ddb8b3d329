#include "output/ufo/features.h"

#include <format>

#include "core/font/unencoded.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

class FeatureWriter {
 public:
  explicit FeatureWriter(const DraftFont& font) : font_(font) {}

  void add_dotless_forms() {
    const std::u32string marks = marks_that_replace_dots(font_);
    if (marks.empty()) return;
    body_ += "\nfeature ccmp {\n";
    for (const auto& [dotted, dotless] : dotless_forms(font_)) {
      body_ += std::format("  sub {}' [{} ] by {};\n", name_in(font_, dotted), names_of(marks),
                           name_in(font_, dotless));
    }
    body_ += "} ccmp;\n";
  }

  void add(const Substitution& substitution) {
    const auto& [name, rules, ligatures] = substitution;
    body_ += std::format("\nlookup {} {{\n", name);
    if (!rules.empty()) body_ += "  lookupflag IgnoreMarks;\n";
    for (const ContextRule& rule : rules) add(rule);
    for (const auto& [components, glyph] : ligatures)
      body_ += std::format("  sub{} by {};\n", names_of(components), name_in(font_, glyph));
    body_ += std::format("}} {};\n", name);
    (rules.empty() ? ligating_ : contextual_) += std::format("  lookup {};\n", name);
  }

  std::string text() const {
    const bool is_for_hangul = repeats_calt_for_hangul(font_);
    return std::string("languagesystem DFLT dflt;\nlanguagesystem latn dflt;\n") +
           (is_for_hangul ? "languagesystem hang dflt;\n" : "") + classes_ + body_ +
           feature("liga", ligating_) + feature("calt", contextual_) +
           (is_for_hangul ? feature("clig", "  script hang;\n" + contextual_) : "");
  }

 private:
  static std::string feature(std::string_view tag, const std::string& lookups) {
    return lookups.empty() ? "" : std::format("\nfeature {0} {{\n{1}}} {0};\n", tag, lookups);
  }

  /// With a space before each.
  std::string names_of(std::u32string_view keys) const {
    std::string names;
    for (const char32_t key : keys) names += ' ' + name_in(font_, key);
    return names;
  }

  /// With a space before it. A class is spelt out once, since many rules share it.
  std::string class_of(const std::u32string& keys) {
    if (keys.size() == 1) return names_of(keys);
    const auto [entry, is_new] = names_.emplace(keys, std::format("@class{}", names_.size() + 1));
    if (is_new) classes_ += std::format("{} = [{} ];\n", entry->second, names_of(keys));
    return ' ' + entry->second;
  }

  void add(const ContextRule& rule) {
    body_ += rule.replacements.empty() ? "  ignore sub" : "  sub";
    for (const std::u32string& keys : rule.before) body_ += class_of(keys);
    body_ += class_of(rule.glyphs) + '\'';
    for (const std::u32string& keys : rule.after) body_ += class_of(keys);
    body_ += rule.replacements.empty() ? ";\n" : " by" + class_of(rule.replacements) + ";\n";
  }

  const DraftFont& font_;
  std::map<std::u32string, std::string> names_;  // of the classes
  std::string classes_, body_;
  std::string ligating_, contextual_;  // the lines that call each feature's lookups
};

}  // namespace

std::string feature_file(const DraftFont& font) {
  FeatureWriter writer(font);
  writer.add_dotless_forms();
  for (const Substitution& substitution : font.substitutions) writer.add(substitution);
  return writer.text();
}

}  // namespace fewfont
