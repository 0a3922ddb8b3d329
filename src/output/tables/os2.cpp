#include <array>
#include <span>

#include "core/text/script.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

/// A bit that is set if the font has any character from `first` to `last`. Word falls back to
/// another font without these, so a partial set claims its script too.
struct Claim {
  int bit;
  char32_t first, last;
};

constexpr auto kUnicodeRanges = std::to_array<Claim>({
    {0, 0x20, 0x7E},      {1, 0xA0, 0xFF},         {2, 0x100, 0x17F},    {3, 0x180, 0x24F},
    {4, 0x250, 0x2AF},    {5, 0x2B0, 0x2FF},       {6, 0x300, 0x36F},    {7, 0x370, 0x3FF},
    {9, 0x400, 0x52F},    {11, 0x590, 0x5FF},      {13, 0x600, 0x6FF},   {24, 0xE00, 0xE7F},
    {28, 0x1100, 0x11FF}, {29, 0x1E00, 0x1EFF},    {30, 0x1F00, 0x1FFF}, {31, 0x2000, 0x206F},
    {33, 0x20A0, 0x20CF}, {35, 0x2100, 0x214F},    {36, 0x2150, 0x218F}, {37, 0x2190, 0x21FF},
    {38, 0x2200, 0x22FF}, {42, 0x2460, 0x24FF},    {45, 0x25A0, 0x25FF}, {46, 0x2600, 0x26FF},
    {48, 0x3000, 0x303F}, {49, 0x3040, 0x309F},    {50, 0x30A0, 0x30FF}, {52, 0x3130, 0x318F},
    {56, 0xAC00, 0xD7AF}, {57, 0x10000, 0x10FFFF}, {59, 0x3400, 0x9FFF}, {59, 0x20000, 0x2A6DF},
    {60, 0xE000, 0xF8FF}, {61, 0xF900, 0xFAFF},    {62, 0xFB00, 0xFB4F}, {68, 0xFF00, 0xFFEF},
});

constexpr auto kCodePages = std::to_array<Claim>({
    {0, 0x20, 0xFF},    // 1252, Latin 1
    {1, 0x150, 0x151},  // 1250, Latin 2
    {2, 0x410, 0x44F},  // 1251, Cyrillic
    {3, 0x391, 0x3C9},  // 1253, Greek
    {4, 0x11E, 0x11F},  // 1254, Turkish
    {7, 0x172, 0x173},  // 1257, Baltic
});

std::vector<int> claimed(std::span<const Glyph> glyphs, std::span<const Claim> claims) {
  std::vector<int> bits;
  for (const Claim& claim : claims) {
    const auto found = std::ranges::lower_bound(glyphs, claim.first, {}, &Glyph::character);
    if (found != glyphs.end() && found->character <= claim.last) bits.push_back(claim.bit);
  }
  bits.erase(std::ranges::unique(bits).begin(), bits.end());
  return bits;
}

void append_bits(Bytes& table, const std::vector<int>& bits, int count) {
  std::vector<std::uint32_t> words(count);
  for (const int bit : bits) words[bit / 32] |= 1U << (bit % 32);
  for (const std::uint32_t word : words) table.u32(word);
}

std::int64_t mean_advance(const EncodedGlyphs& glyphs) {
  double sum = 0;
  int count = 0;
  for (const GlyphMetrics& m : glyphs.metrics) {
    sum += m.advance;
    count += m.advance > 0 ? 1 : 0;
  }
  return std::lround(sum / count);
}

/// The most glyphs that a lookup needs to see, from the one that it acts on.
std::int64_t longest_context(const DraftFont& font) {
  std::int64_t longest = font.kerning.values.empty() && font.anchors.empty() ? 0 : 2;
  for (const auto& [name, rules, ligatures] : font.substitutions) {
    for (const ContextRule& rule : rules)
      longest = std::max<std::int64_t>(longest, 1 + std::ssize(rule.after));
    for (const Ligature& ligature : ligatures)
      longest = std::max<std::int64_t>(longest, std::ssize(ligature.components));
  }
  return longest;
}

}  // namespace

std::vector<int> unicode_range_bits(std::span<const Glyph> glyphs) {
  return claimed(glyphs, kUnicodeRanges);
}

std::vector<int> code_page_bits(std::span<const Glyph> glyphs, std::set<HanRegion> known) {
  std::vector<int> bits = claimed(glyphs, kCodePages);
  const std::u32string characters = characters_of(glyphs);
  if (std::ranges::none_of(characters, is_ideograph)) known.clear();
  for (const HanRegion region : han_regions(characters, std::move(known)))
    bits.push_back(code_page_bit(region));
  std::ranges::sort(bits);
  return bits;
}

int top_of(char32_t character, const DraftFont& font, const EncodedGlyphs& glyphs) {
  const int id = font.glyph_id(character);
  return id == 0 ? 0 : std::max(0, glyphs.metrics[id].top);
}

Bytes os2_table(const DraftFont& font, const EncodedGlyphs& glyphs) {
  constexpr int kRegularWeight = 400;
  constexpr int kNormalWidth = 5;
  constexpr int kRegularWithTypoMetrics = 0x00C0;
  const auto percent = [&](int share) { return font.units_per_em * share / 100; };
  const auto short_code = [](const Glyph& glyph) {
    return std::min<std::int64_t>(glyph.character, 0xFFFF);
  };
  const std::span<const Glyph> encoded = font.encoded();
  const LineMetrics line = line_metrics(font, glyphs);
  Bytes table;
  // Windows takes a monospaced font's mean advance for its cell.
  const std::optional<int> cell = cell_width(font, glyphs);
  table.u16s(
      {4, cell.value_or(mean_advance(glyphs)), kRegularWeight, kNormalWidth, font.terms.embedding});
  table.u16s({percent(65), percent(60), 0, percent(8)});   // subscripts
  table.u16s({percent(65), percent(60), 0, percent(35)});  // superscripts
  table.u16s({percent(5), percent(30), 0});                // the strikeout, and no family class
  // PANOSE says only whether it is a monospaced text face.
  table.append(cell ? std::string("\2\0\0\x09\0\0\0\0\0\0", 10) : std::string(10, '\0'));
  append_bits(table, unicode_range_bits(encoded), 4);
  table.append("NONE").u16s(
      {kRegularWithTypoMetrics, short_code(encoded.front()), short_code(encoded.back())});
  table.u16s({line.ascender, line.descender, 0, line.ascender, -line.descender});
  append_bits(table, code_page_bits(encoded, font.regions), 2);
  return table.u16s(
      {top_of('x', font, glyphs), top_of('H', font, glyphs), 0, ' ', longest_context(font)});
}

}  // namespace fewfont
