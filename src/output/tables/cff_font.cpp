#include "output/tables/cff_font.h"

#include <bit>
#include <format>
#include <span>

#include "core/base/error.h"
#include "core/text/glyph_names.h"
#include "output/tables/names.h"

namespace fewfont {
namespace {

constexpr int kFirstOwnString = 391;
constexpr int kLastString = 64999;

/// A number between 0 and 1, as a digit in each half of a byte.
std::string fraction(double value) {
  const std::string digits = std::format("{:.12f}", value).substr(2);
  Bytes number;
  number.u8(30).u8(0x0A);
  for (std::size_t i = 0; i < digits.size(); i += 2)
    number.u8((digits[i] - '0') * 16 + digits[i + 1] - '0');
  return number.u8(0xFF).data();
}

std::string index_of(std::span<const std::string> items) {
  Bytes index;
  index.u16(std::ssize(items));
  if (items.empty()) return index.data();
  std::vector<std::uint64_t> offsets = {1};
  for (const std::string& item : items) offsets.push_back(offsets.back() + item.size());
  const int size = static_cast<int>(std::bit_width(offsets.back()) + 7) / 8;
  index.u8(size);
  for (const std::uint64_t offset : offsets) {
    for (int byte = size - 1; byte >= 0; --byte)
      index.u8(static_cast<int>(offset >> 8 * byte & 0xFF));
  }
  for (const std::string& item : items) index.append(item);
  return index.data();
}

std::string bytes_of(const CffDictionary& dictionary) {
  Bytes bytes;
  for (const auto& [key, operands] : dictionary.entries) {
    const int code = static_cast<int>(key);
    code > 0xFF ? bytes.append(operands).u16(code) : bytes.append(operands).u8(code);
  }
  return bytes.data();
}

/// Appends the private part to `body`, which starts at `start`, and returns the dictionary that
/// points to it.
CffDictionary with_private(CffSubfont subfont, std::int64_t start, Bytes& body) {
  CffDictionary& own = subfont.private_dictionary;
  own.erase(CffKey::kSubroutines);
  if (!subfont.subroutines.empty()) {
    own.set(CffKey::kSubroutines, {0});
    own.set(CffKey::kSubroutines, {std::ssize(bytes_of(own))});
  }
  subfont.dictionary.set(CffKey::kPrivate, {std::ssize(bytes_of(own)), start + body.size()});
  body.append(bytes_of(own));
  if (!subfont.subroutines.empty()) body.append(index_of(subfont.subroutines));
  return std::move(subfont.dictionary);
}

/// Ranges of glyphs that share a subfont.
Bytes subfont_select(const std::string& subfonts) {
  Bytes ranges;
  for (std::size_t i = 0; i < subfonts.size(); ++i) {
    if (i == 0 || subfonts[i] != subfonts[i - 1]) ranges.u16(static_cast<int>(i)).u8(subfonts[i]);
  }
  return Bytes().u8(3).u16(ranges.size() / 3).append(ranges.data()).u16(std::ssize(subfonts));
}

/// Everything that the top dictionary points to, if it starts at `start`; and that dictionary.
std::pair<Bytes, CffDictionary> body_of(const CffFont& font, std::int64_t start) {
  Bytes body;
  CffDictionary top =
      font.subfonts.empty() ? with_private(font.top, start, body) : font.top.dictionary;
  const auto add = [&](CffKey key, std::string_view bytes) {
    top.set(key, {start + body.size()});
    body.append(bytes);
  };
  if (!font.subfonts.empty()) {
    top.erase(CffKey::kPrivate);
    std::vector<std::string> dictionaries;
    for (const CffSubfont& subfont : font.subfonts)
      dictionaries.push_back(bytes_of(with_private(subfont, start, body)));
    add(CffKey::kSubfontSelect, subfont_select(font.subfont_of_glyph).data());
    add(CffKey::kSubfonts, index_of(dictionaries));
  }
  Bytes charset;
  charset.u8(0);
  for (std::size_t i = 1; i < font.charset.size(); ++i) charset.u16(font.charset[i]);
  add(CffKey::kCharset, charset.data());
  add(CffKey::kCharstrings, "");
  return {std::move(body), std::move(top)};
}

}  // namespace

const std::string* CffDictionary::find(CffKey key) const {
  const auto found = std::ranges::find(entries, key, [](const auto& entry) { return entry.first; });
  return found == entries.end() ? nullptr : &found->second;
}

void CffDictionary::set(CffKey key, std::initializer_list<std::int64_t> values) {
  // Every number takes five bytes, so that a dictionary's size does not depend on its offsets.
  Bytes operands;
  for (const std::int64_t value : values) operands.u8(29).u32(value);
  erase(key);
  entries.emplace_back(key, operands.data());
}

void CffDictionary::erase(CffKey key) {
  std::erase_if(entries, [&](const auto& entry) { return entry.first == key; });
}

CffFont::CffFont(std::string postscript_name, int units_per_em) : name(std::move(postscript_name)) {
  top.private_dictionary.set(CffKey::kNominalWidth, {0});
  if (units_per_em == 1000) return;
  const std::string scale = fraction(1.0 / units_per_em);
  const std::string zeros = "\x8B\x8B";
  top.dictionary.entries.emplace_back(CffKey::kFontMatrix, scale + zeros + scale + zeros);
}

int CffFont::string_number(const std::string& text) {
  if (text == ".notdef") return 0;
  if (const char32_t c = ascii_character_named(text); c != 0)
    return c == '\'' ? 104 : c == '`' ? 124 : static_cast<int>(c) - ' ' + 1;
  if (kFirstOwnString + std::ssize(strings) > kLastString)
    throw Error("an .otf font cannot name more than 64,608 glyphs; write a .ttf");
  strings.push_back(text);
  return kFirstOwnString + static_cast<int>(strings.size()) - 1;
}

Bytes CffFont::table() const {
  const auto front_matter = [&](const CffDictionary& dictionary) {
    Bytes bytes;
    bytes.u8(1).u8(0).u8(4).u8(4).append(index_of({&name, 1}));
    bytes.append(index_of(std::array{bytes_of(dictionary)})).append(index_of(strings));
    return bytes.append(index_of(subroutines));
  };
  const auto [body, dictionary] = body_of(*this, front_matter(body_of(*this, 0).second).size());
  return front_matter(dictionary).append(body.data()).append(index_of(charstrings));
}

}  // namespace fewfont
