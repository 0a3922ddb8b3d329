#pragma once

#include <string>

namespace fewfont {

/// Text in a named encoding, such as EUC-JP, as UTF-8. Throws an Error if it is not in that
/// encoding, or the name is unknown.
std::string recoded(const std::string& bytes, const std::string& encoding);

}  // namespace fewfont
