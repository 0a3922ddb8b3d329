#include "output/tables/layout.h"

#include "core/base/error.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

Bytes script_list(const Features& features, const Features& for_hangul) {
  const auto tags = {"DFLT", "cyrl", "grek", "hang", "hani", "latn"};
  LinkedTable list;
  list.u16s({std::ssize(tags)});
  for (const std::string_view tag : tags) {
    Bytes numbers;
    for (int number = 0; const auto& feature : features) {
      if (tag == "hang" || !for_hangul.contains(feature.first)) numbers.u16(number);
      ++number;
    }
    // Its default language follows at once, and requires no feature.
    list.tag(tag).link(Bytes().u16s({4, 0, 0, 0xFFFF, numbers.size() / 2}).append(numbers.data()));
  }
  return list.packed();
}

Bytes feature_list(const Features& features) {
  LinkedTable list;
  list.u16s({std::ssize(features)});
  for (const auto& [tag, lookups] : features) {
    Bytes feature;
    feature.u16s({0, std::ssize(lookups)});
    for (const int lookup : lookups) feature.u16(lookup);
    list.tag(tag).link(feature);
  }
  return list.packed();
}

Bytes plain_lookup_list(const std::vector<Lookup>& lookups) {
  LinkedTable list;
  list.u16s({std::ssize(lookups)});
  for (const Lookup& lookup : lookups) {
    LinkedTable table;
    table.u16s({lookup.type, lookup.flags, std::ssize(lookup.subtables)});
    for (const Bytes& subtable : lookup.subtables) table.link(subtable);
    list.link(table.packed());
  }
  return list.packed();
}

/// Each lookup is followed by its 32-bit offsets, and the subtables come after all of them.
Bytes extended_lookup_list(const std::vector<Lookup>& lookups, int extension) {
  constexpr std::int64_t kExtensionSize = 8;
  Bytes list;
  list.u16(std::ssize(lookups));
  std::int64_t end = 2 + 2 * std::ssize(lookups);
  for (const Lookup& lookup : lookups) {
    list.u16(end);
    end += 6 + (2 + kExtensionSize) * std::ssize(lookup.subtables);
  }
  Bytes subtables;
  for (const Lookup& lookup : lookups) {
    const std::int64_t count = std::ssize(lookup.subtables);
    list.u16s({extension, lookup.flags, count});
    for (std::int64_t i = 0; i < count; ++i) list.u16(6 + 2 * count + kExtensionSize * i);
    for (const Bytes& subtable : lookup.subtables) {
      const std::int64_t offset = end + subtables.size() - list.size();
      list.u16s({1, lookup.type}).u32(offset);
      subtables.append(subtable.data());
    }
  }
  return list.append(subtables.data());
}

}  // namespace

LinkedTable& LinkedTable::u16s(std::initializer_list<std::int64_t> values) {
  head_.u16s(values);
  return *this;
}

LinkedTable& LinkedTable::tag(std::string_view letters) {
  head_.append(letters);
  return *this;
}

LinkedTable& LinkedTable::link(const Bytes& child) {
  if (child.size() > 0) links_.emplace_back(head_.size(), child.data());
  return u16s({0});
}

Bytes LinkedTable::packed() const {
  std::string table = head_.data();
  std::map<std::string_view, std::int64_t> offsets;
  for (const auto& [place, child] : links_) {
    const auto [found, is_new] = offsets.emplace(child, std::ssize(table));
    if (found->second > kLargestOffset)
      throw Error("the font has too many kerned or accented letters");
    if (is_new) table += child;
    table.replace(place, 2, Bytes().u16(found->second).data());
  }
  return Bytes().append(table);
}

GlyphNumbers glyph_numbers(const DraftFont& font) {
  return [&font](char32_t c) { return font.glyph_id(c); };
}

Bytes coverage(const std::vector<int>& glyphs) {
  Bytes list;
  Bytes ranges;
  for (std::int64_t i = 0, first = 0; i < std::ssize(glyphs); ++i) {
    list.u16(glyphs[i]);
    if (i + 1 < std::ssize(glyphs) && glyphs[i + 1] == glyphs[i] + 1) continue;
    ranges.u16s({glyphs[first], glyphs[i], first});
    first = i + 1;
  }
  if (ranges.size() < list.size())
    return Bytes().u16s({2, ranges.size() / 6}).append(ranges.data());
  return Bytes().u16s({1, std::ssize(glyphs)}).append(list.data());
}

Bytes class_definition(const std::map<int, int>& classes) {
  struct Range {
    int first, last, value;
  };
  std::vector<Range> ranges;
  for (const auto& [id, value] : classes) {
    if (!ranges.empty() && ranges.back().last + 1 == id && ranges.back().value == value) {
      ranges.back().last = id;
    } else if (value != 0) {
      ranges.push_back({id, id, value});
    }
  }
  Bytes table;
  table.u16s({2, std::ssize(ranges)});
  for (const Range& range : ranges) table.u16s({range.first, range.last, range.value});
  return table;
}

Features features_of(const std::vector<Lookup>& lookups) {
  Features features;
  for (int i = 0; i < std::ssize(lookups); ++i) {
    if (!lookups[i].feature.empty()) features[lookups[i].feature].push_back(i);
  }
  return features;
}

Bytes layout_table(const std::vector<Lookup>& lookups, int extension, const Features& for_hangul) {
  if (lookups.empty()) return {};
  Features features = features_of(lookups);
  features.insert(for_hangul.begin(), for_hangul.end());
  std::int64_t size = 0;
  for (const Lookup& lookup : lookups) {
    for (const Bytes& subtable : lookup.subtables) size += subtable.size() + 16;
  }
  return LinkedTable()
      .u16s({1, 0})
      .link(script_list(features, for_hangul))
      .link(feature_list(features))
      .link(size < kLargestOffset ? plain_lookup_list(lookups)
                                  : extended_lookup_list(lookups, extension))
      .packed();
}

Bytes gdef_table(const DraftFont& font) {
  if (font.anchors.empty()) return {};
  std::map<int, int> classes;
  for (const auto& [c, anchors] : font.anchors)
    classes[font.glyph_id(c)] =
        std::ranges::any_of(anchors, &Anchor::attaches) ? kMarkClass : kBaseClass;
  return LinkedTable().u16s({1, 0}).link(class_definition(classes)).u16s({0, 0, 0}).packed();
}

}  // namespace fewfont
