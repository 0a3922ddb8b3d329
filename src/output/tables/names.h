#pragma once

#include "core/font/draft_font.h"

namespace fewfont {

inline constexpr int kEnglish = 0x409;

/// A record of the name table, for Windows's platform and Unicode.
struct NameRecord {
  int language = kEnglish;
  int id = 0;
  std::u16string text;
};

/// By rising language and number. A Korean, Chinese or Japanese family name is also given under
/// its own language.
std::vector<NameRecord> name_records(const DraftFont& font);

/// Windows's number for the language of a Korean, Chinese or Japanese name; else `kEnglish`.
int language_of(std::string_view name, const std::set<HanRegion>& of_font = {});

/// Throws an Error unless the name can be a font's `local_family`.
void check_local_family(std::string_view name);

/// ASCII letters and digits only. Where that loses more than spaces, a hash keeps families apart.
std::string postscript_name(const std::string& family);

/// As much of a family's name as a font menu has room for.
std::u16string menu_name(const std::string& family);

}  // namespace fewfont
