#include "output/tables/cmap.h"

#include <bit>

#include "output/tables/tables.h"

namespace fewfont {
namespace {

constexpr int kUnicode = 0;
constexpr int kWindows = 3;

/// Consecutive characters, whose glyphs are consecutive too unless they are listed.
struct Run {
  std::int64_t first, last, glyph;
  bool is_listed = false;

  std::int64_t size() const { return last - first + 1; }
  std::int64_t bytes() const { return 8 + (is_listed ? 2 * size() : 0); }
};

std::vector<Run> runs_of(const CharacterMap& map) {
  std::vector<Run> runs;
  for (const auto& [character, glyph] : map) {
    if (!runs.empty() && runs.back().last + 1 == character &&
        runs.back().glyph + runs.back().size() == glyph) {
      ++runs.back().last;
    } else {
      runs.push_back({character, character, glyph});
    }
  }
  return runs;
}

/// As many as fit in format 4's 16-bit length. Short runs that lie close take less room as one
/// list.
std::vector<Run> segments_of(const std::vector<Run>& runs) {
  constexpr std::int64_t kLongestListed = 3;
  std::vector<Run> segments;
  std::int64_t room = 0xFFFF - 16 - 8;
  for (Run run : runs) {
    if (run.first >= 0xFFFF) break;
    run.last = std::min<std::int64_t>(run.last, 0xFFFE);
    const bool joins = !segments.empty() && run.last - segments.back().last <= kLongestListed &&
                       (segments.back().is_listed || segments.back().size() <= kLongestListed);
    if (joins) run = {segments.back().first, run.last, 0, true};
    room -= run.bytes() - (joins ? segments.back().bytes() : 0);
    if (room < 0) break;
    (joins ? segments.back() : segments.emplace_back()) = run;
  }
  return segments;
}

std::string format_4(std::vector<Run> segments, const CharacterMap& map) {
  segments.push_back({0xFFFF, 0xFFFF, 0});
  const std::int64_t count = std::ssize(segments);
  Bytes offsets;
  Bytes lists;
  for (const Run& run : segments) {
    offsets.u16(run.is_listed ? 2 * count - offsets.size() + lists.size() : 0);
    for (auto c = static_cast<char32_t>(run.first); run.is_listed && c <= run.last; ++c)
      lists.u16(map.contains(c) ? map.at(c) : 0);
  }
  const std::int64_t searched = 2 * static_cast<std::int64_t>(std::bit_floor(segments.size()));
  Bytes table;
  table.u16s({4, 16 + 8 * count + lists.size(), 0, 2 * count, searched,
              static_cast<int>(std::bit_width(segments.size())) - 1, 2 * count - searched});
  for (const Run& run : segments) table.u16(run.last);
  table.u16(0);
  for (const Run& run : segments) table.u16(run.first);
  for (const Run& run : segments) table.u16(run.is_listed ? 0 : run.glyph - run.first);
  return table.append(offsets.data()).append(lists.data()).data();
}

std::string format_12(const std::vector<Run>& runs) {
  Bytes table;
  table.u16s({12, 0}).u32(16 + 12 * std::ssize(runs)).u32(0).u32(std::ssize(runs));
  for (const Run& run : runs) table.u32(run.first).u32(run.last).u32(run.glyph);
  return table.data();
}

}  // namespace

Bytes cmap_table(const CharacterMap& map, std::vector<CmapSubtable> others) {
  const std::vector<Run> runs = runs_of(map);
  const std::vector<Run> segments = segments_of(runs);
  std::vector<CmapSubtable> all = std::move(others);
  const std::string basic = format_4(segments, map);
  all.insert(all.end(), {{kUnicode, 3, basic}, {kWindows, 1, basic}});
  if (!runs.empty() && (segments.empty() || segments.back().last < runs.back().last)) {
    const std::string full = format_12(runs);
    all.insert(all.end(), {{kUnicode, 4, full}, {kWindows, 10, full}});
  }
  std::ranges::stable_sort(all, {},
                           [](const auto& s) { return std::pair(s.platform, s.encoding); });
  Bytes table;
  table.u16s({0, std::ssize(all)});
  Bytes data;
  std::map<std::string_view, std::int64_t> starts;
  for (const auto& [platform, encoding, bytes] : all) {
    const auto [start, is_new] = starts.emplace(bytes, 4 + 8 * std::ssize(all) + data.size());
    if (is_new) data.append(bytes);
    table.u16s({platform, encoding}).u32(start->second);
  }
  return table.append(data.data());
}

Bytes cmap_table(const DraftFont& font) {
  CharacterMap map;
  for (const Glyph& glyph : font.encoded())
    map.emplace_hint(map.end(), glyph.character, map.size() + 1);
  return cmap_table(map);
}

}  // namespace fewfont
