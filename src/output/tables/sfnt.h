#pragma once

#include <map>
#include <string>

namespace fewfont {

/// The bytes of each table, by its tag.
using FontTables = std::map<std::string, std::string>;

/// A font file with its directory and checksums. Empty tables are left out.
std::string to_sfnt(const FontTables& tables);

/// A TrueType or OpenType file, compressed for the web.
std::string to_woff2(std::string_view sfnt);

}  // namespace fewfont
