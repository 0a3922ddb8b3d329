#pragma once

#include <functional>

#include "core/font/added_layout.h"
#include "core/font/draft_font.h"
#include "output/tables/bytes.h"

// What the GDEF, GPOS and GSUB tables have in common.
namespace fewfont {

/// A table with 16-bit offsets to others, which are laid after it, each different one once.
class LinkedTable {
 public:
  LinkedTable& u16s(std::initializer_list<std::int64_t> values);
  LinkedTable& tag(std::string_view letters);
  /// An offset to `child`, or a null one if it is empty.
  LinkedTable& link(const Bytes& child);
  /// Throws an Error if an offset does not fit.
  Bytes packed() const;

 private:
  Bytes head_;
  std::vector<std::pair<std::int64_t, std::string>> links_;  // by their places in the head
};

/// Gives the number of the glyph for a character or for another key.
using GlyphNumbers = std::function<int(char32_t)>;
GlyphNumbers glyph_numbers(const DraftFont& font);

/// Of glyphs in rising order.
Bytes coverage(const std::vector<int>& glyphs);
/// Of the map's glyphs.
template <class T>
Bytes coverage(const std::map<int, T>& glyphs) {
  std::vector<int> numbers;
  for (const auto& entry : glyphs) numbers.push_back(entry.first);
  return coverage(numbers);
}
Bytes class_definition(const std::map<int, int>& classes);

inline constexpr std::int64_t kLargestOffset = 0xFFFF;
enum GlyphClass : std::uint8_t { kBaseClass = 1, kMarkClass = 3 };
enum PositioningType : std::uint8_t {
  kPairs = 2,
  kMarkToBase = 4,
  kMarkToMark = 6,
  kPositioningExtension = 9,
};
inline constexpr int kSubstitutionExtension = 7;
inline constexpr int kIgnoreMarks = 0x0008;  // a flag of lookups
inline constexpr int kAdvanceOnly = 0x0004;  // a format of value records

struct Lookup {
  std::string feature;  // empty if only another lookup calls it
  int type = 0;
  int flags = 0;
  std::vector<Bytes> subtables;
};

/// Those of the features kern, mark and mkmk that have anything to do.
std::vector<Lookup> positioning_lookups(const AddedLayout& layout, const GlyphNumbers& numbers);
/// A lookup that is for `kerning` alone.
Lookup kerning_lookup(std::span<const Kerning> kerning, const GlyphNumbers& numbers);

inline constexpr std::array kDotlessForms = {std::pair{U'i', U'ı'}, std::pair{U'j', U'ȷ'}};
/// Two lookups, to be numbered from `first`, that give each letter its other form before the marks.
std::vector<Lookup> dotless_lookups(std::span<const std::pair<char32_t, char32_t>> forms,
                                    std::u32string_view marks, const GlyphNumbers& numbers,
                                    int first);

/// The numbers of each feature's lookups, by its tag.
using Features = std::map<std::string, std::vector<int>>;
Features features_of(const std::vector<Lookup>& lookups);

/// A GPOS or GSUB table. The lookups' own features serve every script, and `for_hangul` are further
/// ones. Lookups go through the lookup type `extension` if they are too large otherwise.
Bytes layout_table(const std::vector<Lookup>& lookups, int extension,
                   const Features& for_hangul = {});

}  // namespace fewfont
