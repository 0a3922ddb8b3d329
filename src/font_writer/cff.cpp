#include "font_writer/cff.h"

#include <format>

#include "base/error.h"
#include "font_writer/names.h"

namespace fewfont {
namespace {

enum Key : std::uint16_t {
  kFontBox = 5,
  kCharset = 15,
  kCharstrings = 17,
  kPrivate = 18,
  kNominalWidth = 21,
  kFontMatrix = 0x0C07,
};

constexpr int kFirstOwnString = 391;
constexpr int kLastString = 64999;

/// Every number takes five bytes, so that a dictionary's size does not depend on its offsets.
void put(Bytes& dictionary, Key key, std::initializer_list<std::int64_t> values) {
  for (const std::int64_t value : values) dictionary.u8(29).u32(value);
  dictionary.u8(key);
}

/// A number between 0 and 1, as a digit in each half of a byte.
std::string fraction(double value) {
  const std::string digits = std::format("{:.12f}", value).substr(2);
  Bytes number;
  number.u8(30).u8(0x0A);
  for (std::size_t i = 0; i < digits.size(); i += 2)
    number.u8((digits[i] - '0') * 16 + digits[i + 1] - '0');
  return number.u8(0xFF).data();
}

/// The number of the character's name among CFF's standard strings, or 0.
int standard_string(char32_t c) {
  if (c == '\'') return 104;
  if (c == '`') return 124;
  return c >= ' ' && c <= '~' ? static_cast<int>(c) - ' ' + 1 : 0;
}

}  // namespace

Bytes cff_index(std::span<const std::string> items) {
  Bytes index;
  index.u16(std::ssize(items));
  if (items.empty()) return index;
  std::int64_t offset = 1;
  index.u8(4).u32(offset);
  for (const std::string& item : items) index.u32(offset += std::ssize(item));
  for (const std::string& item : items) index.append(item);
  return index;
}

Bytes cff_table(const DraftFont& font, const EncodedGlyphs& glyphs) {
  std::vector<std::string> strings;
  Bytes charset;
  charset.u8(0);
  for (const Glyph& glyph : font.glyphs) {
    const int standard = standard_string(glyph.character);
    charset.u16(standard != 0 ? standard : kFirstOwnString + std::ssize(strings));
    if (standard == 0) strings.push_back(glyph_name(glyph.character));
  }
  if (kFirstOwnString + std::ssize(strings) > kLastString)
    throw Error("an .otf font cannot name more than 64,608 glyphs; write a .ttf");
  const Bytes programs = cff_index(glyphs.bytes);
  Bytes private_dictionary;
  put(private_dictionary, kNominalWidth, {0});

  const auto front_matter = [&](std::int64_t size) {
    const GlyphMetrics& all = glyphs.extremes;
    Bytes top;
    if (font.units_per_em != 1000) {
      const std::string scale = fraction(1.0 / font.units_per_em);
      const std::string zeros = "\x8B\x8B";
      top.append(scale + zeros + scale + zeros).u16(kFontMatrix);
    }
    put(top, kFontBox, {all.left, all.bottom, all.right, all.top});
    put(top, kCharset, {size});
    put(top, kCharstrings, {size + charset.size()});
    put(top, kPrivate, {private_dictionary.size(), size + charset.size() + programs.size()});
    Bytes table;
    table.u8(1).u8(0).u8(4).u8(4);
    table.append(cff_index(std::vector{postscript_name(font.family)}).data());
    table.append(cff_index({&top.data(), 1}).data()).append(cff_index(strings).data());
    return table.u16(0);  // no global subroutines
  };
  Bytes table = front_matter(front_matter(0).size());
  return table.append(charset.data()).append(programs.data()).append(private_dictionary.data());
}

}  // namespace fewfont
