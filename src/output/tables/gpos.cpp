#include "output/tables/layout.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

enum Type : std::uint8_t { kPairs = 2, kMarkToBase = 4, kMarkToMark = 6, kExtension = 9 };

constexpr int kIgnoreMarks = 0x0008;
constexpr int kAdvanceOnly = 0x0004;
/// The size of a kerning subtable. It leaves a quarter of the 16-bit offsets' reach for the
/// classes.
constexpr std::size_t kMostPairsInSubtable = 24000;

Bytes pair_subtable(const DraftFont& font, std::size_t first_row, std::size_t rows) {
  const Kerning& kerning = font.kerning;
  std::map<char32_t, int> firsts;
  std::map<char32_t, int> seconds;
  for (std::size_t row = 0; row < rows; ++row) {
    for (const char32_t c : kerning.firsts[first_row + row]) firsts[c] = static_cast<int>(row);
  }
  // Column 0 is for the characters in no class.
  for (std::size_t column = 0; column < kerning.seconds.size(); ++column) {
    for (const char32_t c : kerning.seconds[column]) seconds[c] = static_cast<int>(column) + 1;
  }
  std::u32string covered;
  for (const auto& entry : firsts) covered.push_back(entry.first);
  LinkedTable table;
  table.u16s({2}).link(coverage(font, covered)).u16s({kAdvanceOnly, 0});
  table.link(class_definition(font, firsts)).link(class_definition(font, seconds));
  table.u16s({static_cast<int>(rows), std::ssize(kerning.seconds) + 1});
  for (std::size_t row = first_row; row < first_row + rows; ++row) {
    table.u16s({0});
    for (std::size_t i = 0; i < kerning.seconds.size(); ++i) table.u16s({kerning.at(row, i)});
  }
  return table.packed();
}

Lookup kerning_lookup(const DraftFont& font) {
  Lookup lookup{"kern", kPairs, kIgnoreMarks, {}};
  const std::size_t rows = font.kerning.firsts.size();
  const std::size_t step = 1 + kMostPairsInSubtable / (font.kerning.seconds.size() + 1);
  for (std::size_t row = 0; row < rows; row += step)
    lookup.subtables.push_back(pair_subtable(font, row, std::min(step, rows - row)));
  return lookup;
}

/// A subtable for each site, since the lookup types for marks on letters and on marks are alike.
Lookup mark_lookup(const DraftFont& font, const std::string& feature, Type type) {
  Lookup lookup{feature, type, 0, {}};
  for (int site = 0; site < kSiteCount; ++site) {
    std::map<char32_t, Point> marks;
    std::map<char32_t, Point> bases;
    for (const auto& [character, anchors] : font.anchors) {
      const bool is_mark = std::ranges::any_of(anchors, &Anchor::attaches);
      for (const Anchor& anchor : anchors) {
        if (static_cast<int>(anchor.site) != site) continue;
        if (anchor.attaches || is_mark == (type == kMarkToMark))
          (anchor.attaches ? marks : bases)[character] = anchor.at;
      }
    }
    if (marks.empty() || bases.empty()) continue;
    const auto covering = [&](const std::map<char32_t, Point>& points) {
      std::u32string characters;
      for (const auto& entry : points) characters.push_back(entry.first);
      return coverage(font, characters);
    };
    const auto array = [](const std::map<char32_t, Point>& points, bool with_class) {
      LinkedTable table;
      table.u16s({std::ssize(points)});
      for (const auto& [character, at] : points) {
        if (with_class) table.u16s({0});
        table.link(Bytes().u16s({1, std::lround(at.x), std::lround(at.y)}));
      }
      return table.packed();
    };
    LinkedTable table;
    table.u16s({1}).link(covering(marks)).link(covering(bases));
    table.u16s({1}).link(array(marks, true)).link(array(bases, false));
    lookup.subtables.push_back(table.packed());
  }
  return lookup;
}

}  // namespace

Bytes gpos_table(const DraftFont& font) {
  std::vector<Lookup> lookups = {kerning_lookup(font), mark_lookup(font, "mark", kMarkToBase),
                                 mark_lookup(font, "mkmk", kMarkToMark)};
  std::erase_if(lookups, [](const Lookup& lookup) { return lookup.subtables.empty(); });
  return layout_table(lookups, kExtension);
}

}  // namespace fewfont
