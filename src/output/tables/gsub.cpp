#include "output/tables/layout.h"
#include "output/tables/tables.h"

namespace fewfont {

std::vector<std::pair<char32_t, char32_t>> dotless_forms(const DraftFont& font) {
  std::vector<std::pair<char32_t, char32_t>> forms = {{U'i', U'ı'}, {U'j', U'ȷ'}};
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

Bytes gsub_table(const DraftFont& font) {
  enum Type : std::uint8_t { kSingle = 1, kChainedContext = 6, kExtension = 7 };
  const std::u32string marks = marks_that_replace_dots(font);
  if (marks.empty()) return {};
  const auto forms = dotless_forms(font);
  std::u32string dotted;
  for (const auto& form : forms) dotted.push_back(form.first);
  LinkedTable swap;
  swap.u16s({2}).link(coverage(font, dotted)).u16s({std::ssize(forms)});
  for (const auto& form : forms) swap.u16s({font.glyph_id(form.second)});
  // Nothing before the letter and a mark after it; then the second lookup acts on the letter.
  LinkedTable context;
  context.u16s({3, 0, 1}).link(coverage(font, dotted)).u16s({1}).link(coverage(font, marks));
  context.u16s({1, 0, 1});
  return layout_table(
      {{"ccmp", kChainedContext, 0, {context.packed()}}, {"", kSingle, 0, {swap.packed()}}},
      kExtension);
}

}  // namespace fewfont
