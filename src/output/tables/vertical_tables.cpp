#include "output/tables/vertical_tables.h"

#include "core/base/median.h"

namespace fewfont {

int vertical_origin(std::span<const GlyphMetrics> upright, int units_per_em) {
  std::vector<float> middles;
  for (const GlyphMetrics& m : upright) middles.push_back((m.top + m.bottom) / 2.0F);
  return static_cast<int>(std::lround(median(middles) + units_per_em / 2.0F));
}

std::optional<int> vertical_origin(const DraftFont& font, const EncodedGlyphs& glyphs) {
  std::vector<GlyphMetrics> upright;
  for (std::size_t i = 0; i < font.encoded().size(); ++i) {
    if (is_set_upright(font.glyphs[i].character)) upright.push_back(glyphs.metrics[i + 1]);
  }
  if (upright.empty()) return std::nullopt;
  return vertical_origin(upright, font.units_per_em);
}

void add_vertical_tables(FontTables& tables, std::span<const GlyphMetrics> glyphs, int origin,
                         int units_per_em) {
  Bytes vmtx;
  int least_top = units_per_em;
  int least_bottom = units_per_em;
  int greatest_extent = 0;
  for (const GlyphMetrics& m : glyphs) {
    const int advance = m.advance > 0 ? units_per_em : 0;  // a mark takes no room either way
    vmtx.u16s({advance, origin - m.top});
    if (m.contours == 0) continue;
    least_top = std::min(least_top, origin - m.top);
    least_bottom = std::min(least_bottom, advance - (origin - m.bottom));
    greatest_extent = std::max(greatest_extent, origin - m.bottom);
  }
  Bytes vhea;
  vhea.u32(0x11000).u16s({units_per_em / 2, -units_per_em / 2, 0, units_per_em, least_top,
                          least_bottom, greatest_extent});
  // A level caret, then reserved fields.
  vhea.u16s({0, 1, 0, 0, 0, 0, 0, 0, std::ssize(glyphs)});
  tables["vhea"] = vhea.data();
  tables["vmtx"] = vmtx.data();
  if (tables.contains("CFF ")) tables["VORG"] = Bytes().u16s({1, 0, origin, 0}).data();
}

}  // namespace fewfont
