#include <utility>

#include "output/tables/layout.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

/// The size of a kerning subtable. It leaves a quarter of the 16-bit offsets' reach for the
/// classes.
constexpr std::size_t kMostPairsInSubtable = 24000;
constexpr std::size_t kMostFirstsInSubtable = 1500;
constexpr std::size_t kMostBasesInSubtable = 4000;

Bytes pair_subtable(const Kerning& kerning, const GlyphNumbers& numbers, std::size_t first_row,
                    std::size_t rows) {
  std::map<int, int> firsts;
  std::map<int, int> seconds;
  for (std::size_t row = 0; row < rows; ++row) {
    for (const char32_t c : kerning.firsts[first_row + row])
      firsts[numbers(c)] = static_cast<int>(row);
  }
  // Column 0 is for the characters in no class.
  for (std::size_t column = 0; column < kerning.seconds.size(); ++column) {
    for (const char32_t c : kerning.seconds[column])
      seconds[numbers(c)] = static_cast<int>(column) + 1;
  }
  LinkedTable table;
  table.u16s({2}).link(coverage(firsts)).u16s({kAdvanceOnly, 0});
  table.link(class_definition(firsts)).link(class_definition(seconds));
  table.u16s({static_cast<int>(rows), std::ssize(kerning.seconds) + 1});
  for (std::size_t row = first_row; row < first_row + rows; ++row) {
    table.u16s({0});
    for (std::size_t i = 0; i < kerning.seconds.size(); ++i) table.u16s({kerning.at(row, i)});
  }
  return table.packed();
}

Bytes mark_subtable(const std::map<int, Point>& marks, const std::map<int, Point>& bases) {
  const auto array = [](const std::map<int, Point>& points, bool with_class) {
    LinkedTable table;
    table.u16s({std::ssize(points)});
    for (const auto& [glyph, at] : points) {
      if (with_class) table.u16s({0});
      table.link(Bytes().u16s({1, std::lround(at.x), std::lround(at.y)}));
    }
    return table.packed();
  };
  LinkedTable table;
  table.u16s({1}).link(coverage(marks)).link(coverage(bases));
  return table.u16s({1}).link(array(marks, true)).link(array(bases, false)).packed();
}

/// The lookup types for marks on letters and on marks are alike.
Lookup mark_lookup(std::span<const Attachment> attachments, const GlyphNumbers& numbers,
                   const std::string& feature, PositioningType type) {
  Lookup lookup{feature, type, 0, {}};
  for (const Attachment& attachment : attachments) {
    std::map<int, Point> marks;
    std::map<int, Point> bases;
    for (const auto& [key, at] : attachment.marks) marks[numbers(key)] = at;
    if (marks.empty()) continue;
    for (std::size_t left = attachment.bases.size(); const auto& [key, at] : attachment.bases) {
      bases[numbers(key)] = at;
      if (--left % kMostBasesInSubtable == 0)
        lookup.subtables.push_back(mark_subtable(marks, std::exchange(bases, {})));
    }
  }
  return lookup;
}

}  // namespace

Lookup kerning_lookup(std::span<const Kerning> kerning, const GlyphNumbers& numbers) {
  Lookup lookup{"kern", kPairs, kIgnoreMarks, {}};
  for (const Kerning& block : kerning) {
    const std::size_t most_rows = 1 + kMostPairsInSubtable / (block.seconds.size() + 1);
    for (std::size_t row = 0, rows = 0; row < block.firsts.size(); row += rows) {
      std::size_t glyphs = block.firsts[row].size();
      for (rows = 1; rows < most_rows && row + rows < block.firsts.size(); ++rows) {
        glyphs += block.firsts[row + rows].size();
        if (glyphs > kMostFirstsInSubtable) break;
      }
      lookup.subtables.push_back(pair_subtable(block, numbers, row, rows));
    }
  }
  return lookup;
}

std::vector<Lookup> positioning_lookups(const AddedLayout& layout, const GlyphNumbers& numbers) {
  std::vector<Lookup> lookups = {kerning_lookup(layout.kerning, numbers),
                                 mark_lookup(layout.on_letters, numbers, "mark", kMarkToBase),
                                 mark_lookup(layout.on_marks, numbers, "mkmk", kMarkToMark)};
  std::erase_if(lookups, [](const Lookup& lookup) { return lookup.subtables.empty(); });
  return lookups;
}

Bytes gpos_table(const DraftFont& font) {
  const std::vector<Attachment> by_site(kSiteCount);
  AddedLayout layout{{font.kerning}, by_site, by_site, {}};
  for (const auto& [character, anchors] : font.anchors) {
    const bool is_mark = std::ranges::any_of(anchors, &Anchor::attaches);
    for (const auto& [site, at, attaches] : anchors) {
      Attachment& on_letter = layout.on_letters[static_cast<int>(site)];
      Attachment& on_mark = layout.on_marks[static_cast<int>(site)];
      if (attaches) {
        on_letter.marks[character] = on_mark.marks[character] = at;
      } else {
        (is_mark ? on_mark : on_letter).bases[character] = at;
      }
    }
  }
  return layout_table(positioning_lookups(layout, glyph_numbers(font)), kPositioningExtension);
}

}  // namespace fewfont
