#include "output/extending/cff_reading.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/base/numbers.h"
#include "output/extending/table_bytes.h"

namespace fewfont {
namespace {

constexpr int kEscape = 12;
constexpr int kLastOperator = 27;

/// Reads onward from a place in the table.
struct Cursor {
  std::string_view table;
  std::int64_t at = 0;

  int next(int size) { return static_cast<int>(number_at(table, (at += size) - size, size)); }

  std::vector<std::string> index() {
    std::vector<std::string> items(next(2));
    if (items.empty()) return items;
    const int size = next(1);
    require_sound(size >= 1 && size <= 4);
    const std::int64_t before_data = at + size * (std::ssize(items) + 1) - 1;
    std::int64_t start = next(size);
    for (std::string& item : items) {
      const std::int64_t end = next(size);
      item = slice(table, before_data + start, end - start);
      start = end;
    }
    at = before_data + start;
    return items;
  }

  /// Digits and signs, two to a byte.
  double real() {
    constexpr std::array kSigns = {".", "E", "E-", "", "-"};
    std::string text;
    for (int byte = 0, half = 0;; ++half) {
      if (half % 2 == 0) byte = next(1);
      const int code = half % 2 == 0 ? byte / 16 : byte % 16;
      if (code == 15) break;
      text += code < 10 ? std::to_string(code) : kSigns[code - 10];
    }
    return std::clamp(parse_number(text).value_or(0), -1e9, 1e9);
  }

  double operand() {
    const int first = next(1);
    if (first == 28) return static_cast<std::int16_t>(next(2));
    if (first == 29) return next(4);
    if (first == 30) return real();
    require_sound(first >= 32 && first < 255);
    if (first <= 246) return first - 139;
    return first <= 250 ? (first - 247) * 256 + next(1) + 108
                        : -(first - 251) * 256 - next(1) - 108;
  }
};

CffDictionary read_dictionary(std::string_view bytes) {
  constexpr std::size_t kMostEntries = 256;
  CffDictionary dictionary;
  for (Cursor in{bytes}; in.at < std::ssize(bytes);) {
    const std::int64_t start = in.at;
    while (number_at(bytes, in.at, 1) > kLastOperator) in.operand();
    const std::string_view operands = slice(bytes, start, in.at - start);
    const int key = in.next(number_at(bytes, in.at, 1) == kEscape ? 2 : 1);
    dictionary.entries.emplace_back(static_cast<CffKey>(key), operands);
    require_sound(dictionary.entries.size() <= kMostEntries);
  }
  return dictionary;
}

std::int64_t offset_of(const CffDictionary& dictionary, CffKey key) {
  const std::vector<double> operands = operands_of(dictionary, key);
  return operands.empty() ? 0 : static_cast<std::int64_t>(operands.back());
}

/// `room` is how many more bytes may be copied, since subfonts can all point to one large index.
CffSubfont read_subfont(std::string_view table, std::string_view dictionary, std::int64_t& room) {
  CffSubfont subfont{read_dictionary(dictionary), {}, {}};
  const std::vector<double> place = operands_of(subfont.dictionary, CffKey::kPrivate);
  if (place.size() != 2) return subfont;
  const auto size = static_cast<std::int64_t>(place[0]);
  const auto start = static_cast<std::int64_t>(place[1]);
  subfont.private_dictionary = read_dictionary(slice(table, start, size));
  const std::int64_t offset = offset_of(subfont.private_dictionary, CffKey::kSubroutines);
  Cursor in{table, start + offset};
  if (offset != 0) subfont.subroutines = in.index();
  require_sound((room -= size + in.at - start - offset) >= 0);
  return subfont;
}

std::vector<int> read_charset(Cursor in, std::size_t count) {
  std::vector<int> charset(in.at == 0 ? count : 1);
  std::iota(charset.begin(), charset.end(), 0);
  if (in.at == 0) return charset;
  if (in.at <= 2) throw Error("the font has one of CFF's expert character sets");
  const int format = in.next(1);
  require_sound(format <= 2);
  while (charset.size() < count) {
    const int first = in.next(2);
    const int last = first + in.next(format);
    for (int i = first; i <= last && charset.size() < count; ++i) charset.push_back(i);
  }
  require_sound(std::ranges::max(charset) <= 0xFFFF);
  return charset;
}

std::string read_subfont_select(Cursor in, std::size_t count) {
  const int format = in.next(1);
  if (format == 0) return std::string(slice(in.table, in.at, static_cast<int>(count)));
  int ranges = in.next(2);
  require_sound(format == 3 && in.next(2) == 0);
  std::string subfonts;
  for (; ranges > 0; --ranges) {
    const auto subfont = static_cast<char>(in.next(1));
    subfonts.resize(in.next(2), subfont);
  }
  require_sound(subfonts.size() == count);
  return subfonts;
}

}  // namespace

std::vector<double> operands_of(const CffDictionary& dictionary, CffKey key) {
  std::vector<double> operands;
  if (const std::string* bytes = dictionary.find(key)) {
    for (Cursor in{*bytes}; in.at < std::ssize(*bytes);) operands.push_back(in.operand());
  }
  return operands;
}

CffFont read_cff(std::string_view table) {
  Cursor in{table, number_at(table, 2, 1)};
  const std::vector<std::string> names = in.index();
  const std::vector<std::string> tops = in.index();
  require_sound(names.size() == 1 && tops.size() == 1);
  CffFont font;
  font.name = names.front();
  font.strings = in.index();
  font.subroutines = in.index();
  std::int64_t room = 8 * std::ssize(table);
  font.top = read_subfont(table, tops.front(), room);
  const auto at = [&](CffKey key) { return Cursor{table, offset_of(font.top.dictionary, key)}; };
  font.charstrings = at(CffKey::kCharstrings).index();
  require_sound(!font.charstrings.empty());
  font.charset = read_charset(at(CffKey::kCharset), font.charstrings.size());
  if (font.top.dictionary.find(CffKey::kRegistry) != nullptr) {
    font.subfont_of_glyph = read_subfont_select(at(CffKey::kSubfontSelect), font.charset.size());
    for (const std::string& dictionary : at(CffKey::kSubfonts).index())
      font.subfonts.push_back(read_subfont(table, dictionary, room));
    for (const unsigned char subfont : font.subfont_of_glyph)
      require_sound(subfont < font.subfonts.size());
  }
  // OpenType maps characters by cmap alone.
  font.top.dictionary.erase(CffKey::kEncoding);
  return font;
}

}  // namespace fewfont
