#include "curation/family_table.h"

#include <format>
#include <set>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "platform/files.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

using Row = std::vector<std::string>;

/// As RFC 4180 has it: a field in quotation marks may hold separators and line ends, and a doubled
/// mark stands for one. Blank rows are left out.
std::vector<Row> split_rows(std::span<const std::string> lines, char separator) {
  std::vector<Row> rows;
  bool is_quoted = false;
  for (const std::string& line : lines) {
    if (!is_quoted) rows.emplace_back(1);
    Row& row = rows.back();
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (line[i] == '"' && (is_quoted || trimmed(row.back()).empty())) {
        if (is_quoted && line[i + 1] == '"') {
          row.back() += line[++i];
        } else {
          is_quoted = !is_quoted;
        }
      } else if (line[i] == separator && !is_quoted) {
        row.emplace_back();
      } else {
        row.back() += line[i];
      }
    }
  }
  if (is_quoted) throw Error("a quotation mark is never closed");
  for (Row& row : rows) std::ranges::transform(row, row.begin(), trimmed);
  std::erase_if(rows, [](const Row& row) { return std::ranges::all_of(row, &std::string::empty); });
  return rows;
}

struct Entry {
  std::string file;
  Listing listing;
};

std::string family_key(const std::string& name) try {
  return comparison_key(to_utf8(from_utf8(name)));
} catch (const Error&) {
  return comparison_key(name);  // in an 8-bit encoding, the same name has the same bytes
}

std::vector<Entry> entries_of(std::span<const Row> rows, std::size_t file, std::size_t family,
                              std::size_t licence) {
  std::vector<Entry> entries;
  for (Row row : rows) {
    row.resize(std::max({row.size(), file + 1, family + 1, licence + 1}));
    std::ranges::replace(row[file], '\\', '/');  // as Windows writes paths
    const bool is_known = is_open(row[licence]) || row[licence] == kPublicDomain;
    entries.push_back({row[file], {family_key(row[family]), is_known ? row[licence] : ""}});
  }
  return entries;
}

bool is_header(const std::string& line) {
  const std::string key = comparison_key(line);
  const auto has = [&](std::string_view word) { return key.contains(word); };
  return has("file") && has("family") && !has("ttf") && !has("otf") && !has("woff");
}

/// A title may stand above the header. The separator is the one by which the header makes sense.
std::vector<Entry> read_entries(std::span<const std::string> lines) {
  auto first = std::ranges::find_if(lines, is_header);
  if (first == lines.end()) first = std::ranges::find_if_not(lines, &std::string::empty, trimmed);
  for (const char separator : {'\t', ',', ';'}) {
    if (first == lines.end() || !first->contains(separator)) continue;
    const std::vector<Row> rows = split_rows({first, lines.end()}, separator);
    if (rows.empty()) break;
    const Row& header = rows.front();
    const auto column = [&](std::string_view name) -> std::size_t {
      return std::ranges::find(header, name, comparison_key) - header.begin();
    };
    if (column("file") < header.size() && column("family") < header.size())
      return entries_of(std::span(rows).subspan(1), column("file"), column("family"),
                        std::min(column("licence"), column("license")));
    // Without a header they come first, and only one of the two can name fonts.
    if (header.size() >= 2 && is_font_name(header[0]) != is_font_name(header[1]))
      return is_font_name(header[0]) ? entries_of(rows, 0, 1, 2) : entries_of(rows, 1, 0, 2);
  }
  throw Error("its first row must name the columns file and family");
}

std::map<Path, Listing> read_table(const Path& table, std::vector<std::string>& notes) {
  const std::string bytes = read_file(table, 64 * kMebibyte);
  std::vector<Entry> entries;
  try {
    entries = read_entries(lines_of_text_file(bytes));
  } catch (const Error& error) {
    throw Error(table, error.what());
  }
  std::map<Path, Listing> listings;
  std::vector<std::string> unmatched;
  for (const auto& [name, listing] : entries) {
    const Path font = (table.parent_path() / name).lexically_normal();
    if (std::error_code missing; !fs::is_regular_file(font, missing)) {
      unmatched.push_back(name);
    } else if (listing.family.empty()) {
      throw Error(table, "gives no family for " + name);
    } else if (listings.emplace(font, listing).first->second != listing) {
      throw Error(table, "has two different rows for " + name);
    }
  }
  if (unmatched.empty()) return listings;
  const std::string cause =
      std::format("{} of its {} rows match no font, such as \"{}\"; paths start from its folder",
                  unmatched.size(), entries.size(), unmatched.front());
  if (unmatched.size() == entries.size()) throw Error(table, cause);
  notes.push_back(table.string() + ": " + cause);
  return listings;
}

}  // namespace

std::map<Path, Listing> listed_fonts(std::span<const Path> fonts, std::vector<std::string>& notes) {
  std::set<Path> folders;
  for (Path path : fonts) {
    while (path.has_relative_path()) folders.insert(path = path.parent_path());
  }
  std::map<Path, Listing> listings;
  for (const Path& folder : folders) {
    if (!fs::is_regular_file(folder / "fonts.tsv")) continue;
    // A folder comes before those within it, whose tables have the last word.
    for (auto& [font, listing] : read_table(folder / "fonts.tsv", notes))
      listings[font] = std::move(listing);
  }
  return listings;
}

}  // namespace fewfont
