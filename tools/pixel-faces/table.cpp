#include <sstream>

#include "commands.h"
#include "core/text/script.h"
#include "core/text/unicode.h"
#include "platform/files.h"

namespace fewfont {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> fields;
  std::istringstream stream(text);
  for (std::string field; std::getline(stream, field, separator);) fields.push_back(field);
  return fields;
}

/// As the table's column `scripts` names it.
std::string_view group_of(char32_t c) {
  if (script_of(c) == kHan) return is_ideograph(c) ? "ideographs" : "kana";
  return script_of(c) == kHangul ? "hangul" : "alphabets";
}

}  // namespace

std::vector<FontRow> rows_of(const Path& table, const std::string& use) {
  const std::vector<std::string> lines = lines_of_text_file(read_file(table, kMebibyte));
  const std::vector<std::string> columns = split(lines.front(), '\t');
  std::vector<FontRow> rows;
  for (const std::string& line : std::span(lines).subspan(1)) {
    std::vector<std::string> fields = split(line, '\t');
    fields.resize(columns.size());
    FontRow row;
    for (std::size_t i = 0; i < columns.size(); ++i) row[columns[i]] = fields[i];
    if (row.at("use") == use) rows.push_back(std::move(row));
  }
  return rows;
}

bool is_used(const FontRow& row, char32_t character) {
  const std::string& scripts = row.at("scripts");
  return scripts.empty() || scripts.contains(group_of(character));
}

PixelFont font_of(const FontRow& row, const Path& folder) {
  std::vector<Path> parts;
  for (const std::string& file : split(row.at("files"), ' ')) parts.push_back(folder / file);
  return read_pixel_font(parts);
}

}  // namespace fewfont
