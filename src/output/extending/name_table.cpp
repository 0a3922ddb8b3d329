#include "output/extending/name_table.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/text/script.h"
#include "core/text/unicode.h"
#include "output/extending/table_bytes.h"
#include "output/tables/names.h"

namespace fewfont {
namespace {

constexpr int kWindows = 3;
constexpr std::size_t kMostRecords = 5000;  // more do not fit before a 16-bit offset
constexpr std::size_t kLongestPostScriptName = 63;

enum Id : std::uint8_t {
  kFamily = 1,
  kStyle = 2,
  kUnique = 3,
  kFull = 4,
  kPostScript = 6,
  kTypographicFamily = 16,
  kTypographicStyle = 17,
};
constexpr std::array kIdsWithFamily = {1, 3, 4, 6, 16, 18, 20, 21, 22, 25};

}  // namespace

NameTable::NameTable(std::string_view table) {
  if (table.empty()) return;
  const std::int64_t storage = u16_at(table, 4);
  std::int64_t room = 64 * std::ssize(table);
  const auto text_at = [&](std::int64_t at) {
    require_sound((room -= u16_at(table, at)) >= 0);
    return std::string(slice(table, storage + u16_at(table, at + 2), u16_at(table, at)));
  };
  std::int64_t at = 6;
  for (int i = u16_at(table, 2); i > 0; --i, at += 12) {
    records_.push_back({u16_at(table, at), u16_at(table, at + 2), u16_at(table, at + 4),
                        u16_at(table, at + 6), text_at(at + 8)});
  }
  for (int i = 0; u16_at(table, 0) == 1 && i < u16_at(table, at); ++i)
    language_tags_.push_back(text_at(at + 2 + 4 * i));
  require_sound(records_.size() + language_tags_.size() <= kMostRecords);
}

std::string NameTable::english(int id) const {
  std::string text;
  for (const Record& record : records_) {
    if (record.platform == kWindows && record.id == id &&
        (text.empty() || record.language == kEnglish)) {
      text = from_utf16_big_endian(record.bytes);
    }
  }
  return text;
}

void NameTable::set_english(int id, const std::u16string& text) {
  std::erase_if(records_, [&](const Record& record) {
    return record.platform == kWindows && record.language == kEnglish && record.id == id;
  });
  Bytes bytes;
  for (const char16_t unit : text) bytes.u16(unit);
  records_.push_back({kWindows, 1, kEnglish, id, bytes.data()});
}

void NameTable::add_notice(int id, const std::string& notice) {
  const std::string own = english(id);
  if (!own.contains(notice)) set_english(id, to_utf16(own + (own.empty() ? "" : "\n") + notice));
}

std::string NameTable::rename(const std::string& family) {
  const std::string wide = english(kTypographicFamily);
  const std::string narrow = english(kFamily);
  // A family of more than four styles has the others' names in its menu name, as in "Lato Light".
  const std::string menu =
      family + (!wide.empty() && narrow.starts_with(wide) ? narrow.substr(wide.size()) : "");
  std::string style =
      english(kTypographicStyle).empty() ? english(kStyle) : english(kTypographicStyle);
  if (style.empty()) style = "Regular";
  std::string postscript = postscript_name(family);
  postscript.resize(postscript.rfind('-') + 1);
  std::ranges::copy_if(style, std::back_inserter(postscript),
                       [](unsigned char c) { return is_ascii_alphanumeric(c); });
  postscript.resize(std::min(postscript.size(), kLongestPostScriptName));

  std::erase_if(records_, [](const Record& r) { return std::ranges::count(kIdsWithFamily, r.id); });
  set_english(kFamily, menu_name(menu));
  set_english(kUnique, to_utf16(postscript));
  set_english(kFull, to_utf16(family + ' ' + style));
  set_english(kPostScript, to_utf16(postscript));
  if (menu_name(menu) != to_utf16(family)) set_english(kTypographicFamily, to_utf16(family));
  return postscript;
}

std::string NameTable::take_style(const NameTable& other, const std::string& family) {
  constexpr std::array kIds = {kFamily, kStyle, kTypographicFamily, kTypographicStyle};
  std::erase_if(records_, [&](const Record& r) { return std::ranges::count(kIds, r.id); });
  set_english(kStyle, u"Regular");
  for (const int id : kIds) {
    if (!other.english(id).empty()) set_english(id, to_utf16(other.english(id)));
  }
  return rename(family);
}

std::string NameTable::table() const {
  std::vector<Record> records = records_;
  std::ranges::stable_sort(records, {}, [](const Record& r) {
    return std::array{r.platform, r.encoding, r.language, r.id};
  });
  // Each text once and the longest last, since only its start must lie within 16 bits.
  std::map<std::pair<std::size_t, std::string_view>, std::int64_t> starts;
  for (const Record& record : records) starts[{record.bytes.size(), record.bytes}];
  for (const std::string& tag : language_tags_) starts[{tag.size(), tag}];
  Bytes storage;
  for (auto& [text, start] : starts) {
    start = storage.size();
    if (start > 0xFFFF || text.first > 0xFFFF)
      throw Error("the font's name table has no room for more notices");
    storage.append(text.second);
  }
  Bytes entries;
  const auto add_place = [&](const std::string& text) {
    entries.u16s({std::ssize(text), starts.at({text.size(), text})});
  };
  for (const Record& record : records) {
    entries.u16s({record.platform, record.encoding, record.language, record.id});
    add_place(record.bytes);
  }
  if (!language_tags_.empty()) entries.u16(std::ssize(language_tags_));
  for (const std::string& tag : language_tags_) add_place(tag);
  Bytes table;
  table.u16s({language_tags_.empty() ? 0 : 1, std::ssize(records), 6 + entries.size()});
  return table.append(entries.data()).append(storage.data()).data();
}

}  // namespace fewfont
