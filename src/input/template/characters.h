#pragma once

#include <span>
#include <string>

namespace fewfont {

/// The few characters that tell most about how a person would write the named sets.
std::u32string template_characters(std::span<const std::string> charsets);

}  // namespace fewfont
