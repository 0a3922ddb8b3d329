#pragma once

#include <map>
#include <string_view>

namespace fewfont {

/// The files of src/studio/page by name. The build writes the definition.
const std::map<std::string_view, std::string_view>& page_files();

}  // namespace fewfont
