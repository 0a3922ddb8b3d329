#pragma once

#include <functional>

#include "core/font/samples.h"
#include "platform/files.h"

namespace fewfont {

/// The default layer of a font editor's UFO 2 or 3 folder.
struct UfoSource {
  SampleFont facts = {.units_per_em = 1000};
  std::vector<Glyph> glyphs;  // inked or not, with their components drawn in, by rising character
};

/// What every UFO has.
inline constexpr std::string_view kUfoMetainfo = "metainfo.plist";

/// A folder, or a .ufoz that holds one.
bool is_ufo(const Path& place);
UfoSource read_ufo(const Path& place);
/// `read` gives the bytes of a file in the folder, and none for one that is missing.
UfoSource read_ufo(const Path& folder, const std::function<std::string(const Path&)>& read);

}  // namespace fewfont
