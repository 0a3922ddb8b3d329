#include "output/tables/names.h"

#include <format>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/text/script.h"
#include "core/text/unicode.h"
#include "output/tables/tables.h"

namespace fewfont {
namespace {

constexpr std::size_t kLongestMenuName = 31;
constexpr std::size_t kLongestLocalFamily = 100;
constexpr std::size_t kLongestPostScriptFamily = 44;
constexpr std::size_t kLongestNotice = 12000;  // two of them must fit in 16-bit offsets
constexpr std::size_t kLongestDesigner = 2000;

/// At most `units` UTF-16 units, without half a surrogate pair at the end.
std::u16string cut(std::u16string text, std::size_t units) {
  if (text.size() > units) text.resize((text[units - 1] & 0xFC00) == 0xD800 ? units - 1 : units);
  return text;
}

void add_family(std::vector<NameRecord>& records, int language, const std::string& name) {
  const std::u16string family = to_utf16(name);
  records.push_back({language, 1, menu_name(name)});
  records.push_back({language, 2, u"Regular"});
  records.push_back({language, 4, family + u" Regular"});
  if (family.size() <= kLongestMenuName) return;
  records.push_back({language, 16, family});
  records.push_back({language, 17, u"Regular"});
}

}  // namespace

int language_of(std::string_view name, const std::set<HanRegion>& of_font) {
  constexpr std::array kLanguages = {0x804, 0x404, 0x411, 0x412};  // in the order of the regions
  const std::u32string text = from_utf8(name);
  std::set<HanRegion> regions = han_regions(text);
  if (regions.empty()) return kEnglish;
  // A name in Han alone may be written the same in several regions, and then the font's counts.
  const bool is_han_alone = *regions.rbegin() <= HanRegion::kTraditional;
  if (is_han_alone && of_font.size() == 1 && han_regions(text, of_font) == of_font)
    regions = of_font;
  return kLanguages[static_cast<int>(*regions.rbegin())];
}

void check_local_family(std::string_view name) {
  const std::u32string text = from_utf8(name);
  if (language_of(name) == kEnglish || text.size() > kLongestLocalFamily ||
      !std::ranges::all_of(text, [](char32_t c) { return c == ' ' || has_ink(c); })) {
    throw Error(std::format(
        "the local family name must be 1 to {} printable characters in Korean, Chinese or Japanese",
        kLongestLocalFamily));
  }
}

std::string postscript_name(const std::string& family) {
  std::string plain;
  std::ranges::copy_if(family, std::back_inserter(plain),
                       [](unsigned char c) { return is_ascii_alphanumeric(c); });
  if (plain.size() + std::ranges::count(family, ' ') < family.size() ||
      plain.size() > kLongestPostScriptFamily) {
    plain =
        std::format("{}{:08X}", plain.empty() ? "Font" : plain.substr(0, kLongestPostScriptFamily),
                    static_cast<std::uint32_t>(stable_hash(family)));
  }
  return plain + "-Regular";
}

std::u16string menu_name(const std::string& family) {
  return cut(to_utf16(family), kLongestMenuName);
}

std::vector<NameRecord> name_records(const DraftFont& font) {
  const std::u16string postscript = to_utf16(postscript_name(font.family));
  std::vector<NameRecord> records = {
      {kEnglish, 0, cut(to_utf16(font.terms.copyright), kLongestNotice)},
      {kEnglish, 3, u"1.000;" + postscript},
      {kEnglish, 5, u"Version 1.000"},
      {kEnglish, 6, postscript},
      {kEnglish, 9, cut(to_utf16(font.terms.designer), kLongestDesigner)},
      {kEnglish, 13, cut(to_utf16(font.terms.licence), kLongestNotice)},
      {kEnglish, 14, to_utf16(font.terms.licence_url)},
  };
  add_family(records, kEnglish, font.family);
  const std::string local =
      to_utf8(from_utf8(font.local_family.empty() ? font.family : font.local_family));
  if (language_of(local) != kEnglish)
    add_family(records,
               language_of(local, han_regions(characters_of(font.encoded()), font.regions)), local);
  std::erase_if(records, [](const NameRecord& record) { return record.text.empty(); });
  std::ranges::sort(records, {}, [](const NameRecord& r) { return std::pair(r.language, r.id); });
  return records;
}

Bytes name_table(const DraftFont& font) {
  constexpr int kWindows = 3;
  constexpr int kUnicode = 1;
  const std::vector<NameRecord> records = name_records(font);
  Bytes table;
  Bytes strings;
  table.u16s({0, std::ssize(records), 6 + 12 * std::ssize(records)});
  for (const auto& [language, id, text] : records) {
    table.u16s({kWindows, kUnicode, language, id, 2 * std::ssize(text), strings.size()});
    for (const char16_t unit : text) strings.u16(unit);
  }
  return table.append(strings.data());
}

}  // namespace fewfont
