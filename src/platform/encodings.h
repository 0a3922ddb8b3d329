#pragma once

#include <string>
#include <string_view>

namespace fewfont {

/// Text in a named encoding, such as EUC-JP, as UTF-8. Throws an Error if it is not in that
/// encoding, or the name is unknown.
std::string recoded(std::string_view bytes, const std::string& encoding);

}  // namespace fewfont
