#include <bit>

#include "font_writer/tables.h"

namespace fewfont {
namespace {

/// Consecutive characters, whose glyphs are consecutive too.
struct Run {
  std::int64_t first, last, glyph;
};

/// As many as fit in format 4's 16-bit length, beside the closing one.
constexpr std::size_t kMostShortRuns = (0xFFFF - 16) / 8 - 1;

std::vector<Run> runs_of(const DraftFont& font) {
  std::vector<Run> runs;
  std::int64_t glyph = 0;
  for (const Glyph& entry : font.glyphs) {
    ++glyph;
    if (!runs.empty() && runs.back().last + 1 == entry.character) {
      ++runs.back().last;
    } else {
      runs.push_back({entry.character, entry.character, glyph});
    }
  }
  return runs;
}

Bytes format_4(std::vector<Run> runs) {
  runs.push_back({0xFFFF, 0xFFFF, 0});
  const std::int64_t count = std::ssize(runs);
  const std::int64_t searched = 2 * static_cast<std::int64_t>(std::bit_floor(runs.size()));
  Bytes table;
  table.u16s({4, 16 + 8 * count, 0, 2 * count, searched,
              static_cast<int>(std::bit_width(runs.size())) - 1, 2 * count - searched});
  for (const Run& run : runs) table.u16(run.last);
  table.u16(0);
  for (const Run& run : runs) table.u16(run.first);
  for (const Run& run : runs) table.u16(run.glyph - run.first);
  return table.append(std::string(2 * count, '\0'));
}

Bytes format_12(const std::vector<Run>& runs) {
  Bytes table;
  table.u16s({12, 0}).u32(16 + 12 * std::ssize(runs)).u32(0).u32(std::ssize(runs));
  for (const Run& run : runs) table.u32(run.first).u32(run.last).u32(run.glyph);
  return table;
}

}  // namespace

Bytes cmap_table(const DraftFont& font) {
  const std::vector<Run> runs = runs_of(font);
  std::vector<Run> short_runs;
  for (const Run& run : runs) {
    if (run.last < 0xFFFF && short_runs.size() < kMostShortRuns) short_runs.push_back(run);
  }
  const bool needs_long = short_runs.size() < runs.size();
  const Bytes short_map = format_4(std::move(short_runs));
  const std::int64_t records = needs_long ? 4 : 2;
  const std::int64_t short_start = 4 + 8 * records;
  // Unicode's platform and then Windows's, each with its basic and its full encoding.
  Bytes table;
  table.u16s({0, records, 0, 3}).u32(short_start);
  if (needs_long) table.u16s({0, 4}).u32(short_start + short_map.size());
  table.u16s({3, 1}).u32(short_start);
  if (needs_long) table.u16s({3, 10}).u32(short_start + short_map.size());
  table.append(short_map.data());
  if (needs_long) table.append(format_12(runs).data());
  return table;
}

}  // namespace fewfont
