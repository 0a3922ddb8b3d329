#include <format>

#include "base/random.h"
#include "base/script.h"
#include "font_writer/tables.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr std::size_t kLongestMenuName = 31;
constexpr std::size_t kLongestPostScriptFamily = 44;
constexpr std::size_t kLongestNotice = 12000;  // two of them must fit in 16-bit offsets

/// At most `units` UTF-16 units, without half a surrogate pair at the end.
std::u16string cut(std::u16string text, std::size_t units) {
  if (text.size() > units) text.resize((text[units - 1] & 0xFC00) == 0xD800 ? units - 1 : units);
  return text;
}

/// ASCII letters and digits only. Where that loses more than spaces, a hash keeps families apart.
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

}  // namespace

Bytes name_table(const DraftFont& font) {
  const std::u16string family = to_utf16(font.family);
  const std::u16string postscript = to_utf16(postscript_name(font.family));
  const bool is_long = family.size() > kLongestMenuName;
  std::vector<std::pair<int, std::u16string>> names = {
      {0, cut(to_utf16(font.copyright), kLongestNotice)},
      {1, cut(family, kLongestMenuName)},
      {2, u"Regular"},
      {3, u"1.000;" + postscript},
      {4, family + u" Regular"},
      {5, u"Version 1.000"},
      {6, postscript},
      {13, cut(to_utf16(font.licence), kLongestNotice)},
      {14, to_utf16(font.licence_url)},
      {16, is_long ? family : u""},
      {17, is_long ? u"Regular" : u""},
  };
  std::erase_if(names, [](const auto& name) { return name.second.empty(); });
  constexpr int kWindows = 3;
  constexpr int kUnicode = 1;
  constexpr int kEnglish = 0x409;
  Bytes table;
  Bytes strings;
  table.u16s({0, std::ssize(names), 6 + 12 * std::ssize(names)});
  for (const auto& [id, text] : names) {
    table.u16s({kWindows, kUnicode, kEnglish, id, 2 * std::ssize(text), strings.size()});
    for (const char16_t unit : text) strings.u16(unit);
  }
  return table.append(strings.data());
}

}  // namespace fewfont
