#include "input/strings/comments.h"

namespace fewfont {
namespace {

/// Takes the text up to the end of `close`, or all of it, off its front.
std::string_view take_through(std::string_view& text, std::string_view close) {
  const std::size_t at = text.find(close);
  const std::string_view taken =
      text.substr(0, at == std::string_view::npos ? at : at + close.size());
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::string without_comment_lines(std::string_view text, std::string_view signs) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view line = take_through(text, "\n");
    if (!signs.contains(line.front()) || kept.ends_with("\\\n")) kept += line;
  }
  return kept;
}

std::string without_c_comments(std::string_view text) {
  std::string kept;
  char quote = 0;
  bool is_escaped = false;
  while (!text.empty()) {
    if (quote == 0 && (text.starts_with("//") || text.starts_with("/*"))) {
      take_through(text, text[1] == '/' ? "\n" : "*/");
      continue;
    }
    const char c = text.front();
    text.remove_prefix(1);
    kept += c;
    if (!is_escaped && (quote == 0 ? c == '"' || c == '\'' : c == quote))
      quote = quote == 0 ? c : '\0';
    is_escaped = !is_escaped && c == '\\';
  }
  return kept;
}

std::string without_xml_comments(std::string_view text) {
  std::string kept;
  for (std::size_t start = 0; (start = text.find("<!--")) != std::string_view::npos;) {
    kept += text.substr(0, start);
    text.remove_prefix(start);
    take_through(text, "-->");
  }
  return kept.append(text);
}

}  // namespace fewfont
