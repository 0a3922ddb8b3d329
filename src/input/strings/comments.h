#pragma once

#include <string>
#include <string_view>

namespace fewfont {

/// Without the lines that begin with one of the signs, unless the line before goes on in them.
std::string without_comment_lines(std::string_view text, std::string_view signs);

/// Without what follows // or lies within /* */, outside quotes.
std::string without_c_comments(std::string_view text);

std::string without_xml_comments(std::string_view text);

}  // namespace fewfont
