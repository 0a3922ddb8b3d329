#pragma once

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

/// The characters must be in rising order.
Bytes coverage(const DraftFont& font, std::u32string_view characters);
Bytes class_definition(const DraftFont& font, const std::map<char32_t, int>& classes);

struct Lookup {
  std::string feature;  // empty if only another lookup calls it
  int type = 0;
  int flags = 0;
  std::vector<Bytes> subtables;
};

/// A GPOS or GSUB table whose features serve every script. Lookups come in the order of their
/// features' tags, and go through the lookup type `extension` if they are too large otherwise.
Bytes layout_table(const std::vector<Lookup>& lookups, int extension);

}  // namespace fewfont
