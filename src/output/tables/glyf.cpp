#include "output/tables/glyf.h"

namespace fewfont {
namespace {

constexpr int kOnCurve = 0x01;
constexpr int kShortX = 0x02;
constexpr int kSameOrPositiveX = 0x10;  // the flags for y are one bit higher
constexpr int kRepeat = 0x08;

constexpr int kRoundedWordOffsets = 0x0007;
constexpr int kMoreComponents = 0x0020;

/// Appends a step in its shortest form, and returns its flags as those for x.
int append_step(Bytes& coordinates, float distance) {
  const int step = static_cast<int>(distance);
  if (step == 0) return kSameOrPositiveX;
  if (std::abs(step) > 255) {
    coordinates.u16(step);
    return 0;
  }
  coordinates.u8(std::abs(step));
  return kShortX | (step > 0 ? kSameOrPositiveX : 0);
}

void append_flags(Bytes& glyf, const std::vector<int>& flags) {
  for (std::size_t i = 0; i < flags.size();) {
    int run = 1;
    while (i + run < flags.size() && flags[i + run] == flags[i] && run < 256) ++run;
    if (run > 1) {
      glyf.u8(flags[i] | kRepeat).u8(run - 1);
    } else {
      glyf.u8(flags[i]);
    }
    i += run;
  }
}

EncodedGlyph composite_entry(const DraftFont& font, const std::vector<Component>& components,
                             int advance, const std::vector<EncodedGlyph>& entries) {
  Box box;
  GlyphMetrics m{.advance = advance};
  Bytes records;
  for (const Component& component : components) {
    const int id = font.glyph_id(component.character);
    const GlyphMetrics& part = entries[id].metrics;
    box.include(component.offset + Point(part.left, part.bottom));
    box.include(component.offset + Point(part.right, part.top));
    m.points += part.points;
    m.contours += part.contours;
    records.u16s({kRoundedWordOffsets | (&component == &components.back() ? 0 : kMoreComponents),
                  id, std::lround(component.offset.x), std::lround(component.offset.y)});
  }
  m.left = static_cast<int>(box.left);
  m.bottom = static_cast<int>(box.bottom);
  m.right = static_cast<int>(box.right);
  m.top = static_cast<int>(box.top);
  return {Bytes().u16s({-1, m.left, m.bottom, m.right, m.top}).append(records.data()).data(), m};
}

}  // namespace

EncodedGlyph glyf_entry(const Glyph& glyph) {
  const Glyph whole = in_whole_units(glyph);
  Box box;
  Bytes ends;
  Bytes xs;
  Bytes ys;
  std::vector<int> flags;
  Point pen;
  for (const Contour& contour : whole.outline) {
    for (const Node& node : contour) {
      box.include(node.at);
      flags.push_back((node.on_curve ? kOnCurve : 0) | append_step(xs, node.at.x - pen.x) |
                      append_step(ys, node.at.y - pen.y) << 1);
      pen = node.at;
    }
    ends.u16(std::ssize(flags) - 1);
  }
  const GlyphMetrics m = metrics_of(whole, box);
  if (m.contours == 0) return {"", m};
  Bytes entry;
  entry.u16s({m.contours, m.left, m.bottom, m.right, m.top}).append(ends.data()).u16(0);
  append_flags(entry, flags);
  entry.append(xs.data()).append(ys.data());
  if (entry.size() % 2 != 0) entry.u8(0);
  return {entry.data(), m};
}

EncodedGlyphs glyf_entries(const DraftFont& font) {
  std::vector<EncodedGlyph> entries = {glyf_entry(notdef(font))};
  std::ranges::transform(font.glyphs, std::back_inserter(entries), glyf_entry);
  for (const auto& [character, components] : font.composites) {
    EncodedGlyph& entry = entries[font.glyph_id(character)];
    entry = composite_entry(font, components, entry.metrics.advance, entries);
  }
  return EncodedGlyphs(std::move(entries));
}

}  // namespace fewfont
