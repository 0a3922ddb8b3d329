#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/base/path.h"

namespace fewfont {

struct Listing {
  std::string family;
  std::string licence;  // see licence.h

  friend bool operator==(const Listing&, const Listing&) = default;
};

/// What a fonts.tsv in a folder above each font says of it, by the columns `file`, `family` and,
/// if there is one, `licence`. The fonts' paths must be absolute and normal. Rows whose file does
/// not exist add a message to `notes`; a table of which that is true throughout is refused.
std::map<Path, Listing> listed_fonts(std::span<const Path> fonts, std::vector<std::string>& notes);

}  // namespace fewfont
