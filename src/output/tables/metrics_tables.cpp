#include <cmath>
#include <format>
#include <span>

#include "core/font/unencoded.h"
#include "core/text/script.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

constexpr std::int64_t kVersionOne = 0x10000;
/// 2027-01-01 in seconds from 1904. A fixed date lets the same samples give the same bytes.
constexpr std::int64_t kDate = 3'881'606'400;

}  // namespace

LineMetrics line_metrics(const DraftFont& font, const EncodedGlyphs& glyphs) {
  if (const std::optional<FontPixels>& pixels = font.pixels) {
    // A baseline between two rows of the screen would blur every glyph.
    const auto line = [&](int rows, int ink) {
      return static_cast<int>(std::max<float>(rows, std::ceil(ink / pixels->size)) * pixels->size);
    };
    return {line(pixels->ascent, glyphs.extremes.top),
            -line(pixels->descent, -glyphs.extremes.bottom)};
  }
  return {std::max(glyphs.extremes.top, font.units_per_em * kLeastAscender / 100),
          std::min(glyphs.extremes.bottom, -font.units_per_em * kLeastDescender / 100)};
}

std::optional<int> cell_width(const DraftFont& font, const EncodedGlyphs& glyphs) {
  const int cell = glyphs.metrics[1].advance;  // the space's
  for (std::size_t i = 0; i < font.glyphs.size(); ++i) {
    const int advance = glyphs.metrics[i + 1].advance;
    const bool may_be_wide = script_of(character_of_key(font.glyphs[i].character)) != kLatin;
    if (advance != 0 && advance != cell && !(may_be_wide && advance == 2 * cell))
      return std::nullopt;
  }
  return cell;
}

Bytes head_table(const DraftFont& font, const EncodedGlyphs& glyphs) {
  constexpr int kBaselineAndBearingAtZero = 0x0003;
  const GlyphMetrics& all = glyphs.extremes;
  Bytes table;
  table.u32(kVersionOne).u32(kVersionOne).u32(0).u32(0x5F0F3CF5);
  table.u16s({kBaselineAndBearingAtZero, font.units_per_em}).u32(0).u32(kDate).u32(0).u32(kDate);
  table.u16s({all.left, all.bottom, all.right, all.top});
  // Regular, legible from 8 pixels, any direction, long loca, TrueType glyphs.
  return table.u16s({0, 8, 2, 1, 0});
}

Bytes hhea_table(const DraftFont& font, const EncodedGlyphs& glyphs) {
  int least_right_bearing = glyphs.extremes.advance;
  for (const GlyphMetrics& m : glyphs.metrics) {
    if (m.contours > 0) least_right_bearing = std::min(least_right_bearing, m.advance - m.right);
  }
  const LineMetrics line = line_metrics(font, glyphs);
  const GlyphMetrics& all = glyphs.extremes;
  Bytes table;
  table.u32(kVersionOne)
      .u16s({line.ascender, line.descender, 0, all.advance, all.left, least_right_bearing,
             all.right});
  // An upright caret, then reserved fields.
  return table.u16s({1, 0, 0, 0, 0, 0, 0, 0, std::ssize(glyphs.metrics)});
}

Bytes hmtx_table(const EncodedGlyphs& glyphs) {
  Bytes table;
  for (const GlyphMetrics& m : glyphs.metrics) table.u16s({m.advance, m.left});
  return table;
}

Bytes truetype_maxp_table(const EncodedGlyphs& glyphs) {
  GlyphMetrics composite;
  int components = 0;
  for (const GlyphMetrics& m : glyphs.metrics) {
    if (m.components == 0) continue;
    composite.points = std::max(composite.points, m.points);
    composite.contours = std::max(composite.contours, m.contours);
    components = std::max(components, m.components);
  }
  Bytes table;
  table.u32(kVersionOne)
      .u16s({std::ssize(glyphs.metrics), glyphs.extremes.points, glyphs.extremes.contours,
             composite.points, composite.contours});
  // One zone, and a stack of one for the prep table.
  return table.u16s({1, 0, 0, 0, 0, 1, 0, components, components > 0 ? 1 : 0});
}

Bytes cff_maxp_table(const EncodedGlyphs& glyphs) {
  return Bytes().u32(0x5000).u16(std::ssize(glyphs.metrics));
}

Bytes post_table(const DraftFont& font, const EncodedGlyphs& glyphs) {
  constexpr int kWithGlyphNames = 0x20000;
  constexpr int kWithoutGlyphNames = 0x30000;
  constexpr std::int64_t kStandardNames = 258;
  const std::int64_t count = std::ssize(glyphs.metrics);
  // Only its name tells some writers of PDF what an unencoded glyph stands for.
  const bool has_names = !font.unencoded.empty() && kStandardNames + count <= 0x7FFF;
  Bytes table;
  table.u32(has_names ? kWithGlyphNames : kWithoutGlyphNames)
      .u32(0)
      .u16s({-font.units_per_em / 10, font.units_per_em / 20});
  table.u32(cell_width(font, glyphs) ? 1 : 0).u32(0).u32(0).u32(0).u32(0);
  if (!has_names) return table;
  table.u16s({count, 0});
  Bytes names;
  for (std::int64_t i = 0; i + 1 < count; ++i) {
    const std::string name = i < std::ssize(font.glyphs) ? name_in(font, font.glyphs[i].character)
                                                         : std::format("_part{}", i + 1);
    table.u16(kStandardNames + i);
    names.u8(std::ssize(name)).append(name);
  }
  return table.append(names.data());
}

Bytes gasp_table() {
  constexpr int kEverySize = 0xFFFF;
  constexpr int kSmoothedEveryWay = 0x000F;
  return Bytes().u16s({1, 1, kEverySize, kSmoothedEveryWay});
}

Bytes prep_table() {
  // PUSHW 511, SCANCTRL, PUSHB 4, SCANTYPE: thin strokes keep a pixel at every size.
  return Bytes().u8(0xB8).u16(511).u8(0x85).u8(0xB0).u8(4).u8(0x8D);
}

}  // namespace fewfont
