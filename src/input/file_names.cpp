#include "input/file_names.h"

#include <regex>

#include "core/base/error.h"
#include "core/text/glyph_names.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

constexpr auto kAccents = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"grave", "\u0300"},
    {"acute", "\u0301"},
    {"circumflex", "\u0302"},
    {"tilde", "\u0303"},
    {"macron", "\u0304"},
    {"breve", "\u0306"},
    {"dotaccent", "\u0307"},
    {"dieresis", "\u0308"},
    {"ring", "\u030A"},
    {"hungarumlaut", "\u030B"},
    {"caron", "\u030C"},
    {"cedilla", "\u0327"},
    {"ogonek", "\u0328"},
});

constexpr auto kOtherNames = std::to_array<std::pair<std::string_view, char32_t>>({
    {"AE", U'Æ'},           {"ae", U'æ'},
    {"OE", U'Œ'},           {"oe", U'œ'},
    {"Oslash", U'Ø'},       {"oslash", U'ø'},
    {"Lslash", U'Ł'},       {"lslash", U'ł'},
    {"Eth", U'Ð'},          {"eth", U'ð'},
    {"Thorn", U'Þ'},        {"thorn", U'þ'},
    {"germandbls", U'ß'},   {"dotlessi", U'ı'},
    {"Euro", U'€'},         {"sterling", U'£'},
    {"endash", U'–'},       {"emdash", U'—'},
    {"quoteleft", U'‘'},    {"quoteright", U'’'},
    {"quotedblleft", U'“'}, {"quotedblright", U'”'},
});

std::u32string characters_named(const std::string& name) {
  static const std::regex code_point(R"((?:uni|u\+?)([0-9a-f]{4,6})|0x([0-9a-f]{2,6}))",
                                     std::regex::icase);
  if (std::smatch match; std::regex_match(name, match, code_point))
    return {static_cast<char32_t>(std::stoul(match.str(1) + match.str(2), nullptr, 16))};
  if (const char32_t c = ascii_character_named(name); c != 0) return {c};
  for (const auto& [known, character] : kOtherNames) {
    if (name == known) return {character};
  }
  for (const auto& [known, group] : kAccents) {
    if (!name.empty() && name.substr(1) == known)
      return from_utf8(name.front() + std::string(group));
  }
  return from_utf8(name);
}

}  // namespace

std::optional<char32_t> character_named_by(const Path& file) try {
  std::string stem = file.stem().string();
  if (stem.size() > 1) std::erase(stem, '_');
  const std::u32string name = characters_named(stem);
  if (name.size() != 1 || !is_scalar_value(name.front()) || !has_ink(name.front()))
    return std::nullopt;
  return name.front();
} catch (const Error&) {
  return std::nullopt;  // the name is not UTF-8
}

}  // namespace fewfont
