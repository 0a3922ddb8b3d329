#include "input/strings/strings_file.h"

#include <format>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/read_samples.h"
#include "input/strings/comments.h"
#include "input/strings/escapes.h"
#include "input/strings/gettext.h"
#include "platform/encodings.h"
#include "platform/files.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestFile = 64 * kMebibyte;
constexpr std::size_t kMostEntries = 200'000;

enum class Syntax : std::uint8_t {
  kText,
  kTable,
  kJson,
  kApple,
  kXml,
  kProperties,
  kIni,
  kYaml,
  kPo,
  kMo
};

std::optional<Syntax> syntax_of(const Path& file) {
  using enum Syntax;
  static const std::map<std::string, Syntax> by_suffix = {
      {".txt", kText},        {".text", kText},
      {".md", kText},         {".srt", kText},
      {".csv", kTable},       {".tsv", kTable},
      {".json", kJson},       {".arb", kJson},
      {".xcstrings", kJson},  {".strings", kApple},
      {".xml", kXml},         {".resx", kXml},
      {".xlf", kXml},         {".xliff", kXml},
      {".stringsdict", kXml}, {".properties", kProperties},
      {".ini", kIni},         {".lang", kIni},
      {".ftl", kYaml},        {".yml", kYaml},
      {".yaml", kYaml},       {".po", kPo},
      {".pot", kPo},          {".mo", kMo}};
  const auto found = by_suffix.find(suffix_of(file));
  return found != by_suffix.end() ? std::optional(found->second) : std::nullopt;
}

/// The encoding that is named after `key`; empty for Unicode, and for a template's placeholder.
std::string declared_encoding(std::string_view header, std::string_view key) {
  const std::size_t at = header.find(key);
  if (at == std::string_view::npos) return "";
  header.remove_prefix(std::min(header.find_first_not_of("= \"'", at + key.size()), header.size()));
  const auto end = std::ranges::find_if(
      header, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-' && c != '_'; });
  const std::string name(header.begin(), end);
  return lower_case(name).starts_with("utf") || name == "CHARSET" ? "" : name;
}

std::string encoding_of(Syntax syntax, std::string_view bytes) {
  if (syntax == Syntax::kXml && bytes.starts_with("<?xml"))
    return declared_encoding(bytes.substr(0, bytes.find('>')), "encoding");
  if (syntax == Syntax::kPo && !bytes.starts_with("\xEF\xBB\xBF"))
    return declared_encoding(bytes, "text/plain; charset");
  // As Java reads them.
  if (syntax == Syntax::kProperties && !is_text_file(bytes)) return "ISO-8859-1";
  return "";
}

/// In UTF-8, with a line feed after each line.
std::string text_of(std::string_view bytes, const std::string& encoding) {
  const std::vector<std::string> lines =
      encoding.empty() ? lines_of_text_file(bytes)
                       : lines_of_text_file(recoded(std::string(bytes), encoding));
  std::string text;
  for (const std::string& line : lines) (text += line) += '\n';
  return text;
}

std::string expanded(Syntax syntax, const std::string& text) {
  switch (syntax) {
    case Syntax::kJson:
      return unescaped(without_c_comments(text), Escapes::kPlain);
    case Syntax::kApple:
      return unescaped(without_c_comments(text), Escapes::kApple);
    case Syntax::kXml:
      return unescaped(without_entities(without_xml_comments(text)), Escapes::kPlain);
    case Syntax::kProperties:
      return unescaped(without_comment_lines(text, "#!"), Escapes::kPlain);
    case Syntax::kIni:
      return unescaped(without_comment_lines(text, "#;"), Escapes::kPlain);
    // An indented # may be within a block of text.
    case Syntax::kYaml:
      return unescaped(without_comment_lines(text, "#"), Escapes::kYaml);
    case Syntax::kPo:
      return unescaped(without_po_header(without_comment_lines(text, "#")), Escapes::kC);
    default:
      return unescaped(text, Escapes::kPlain);
  }
}

/// In their order, which a template's boxes follow.
std::u32string without_repeats(std::u32string characters) {
  std::vector<bool> is_seen(0x110000);
  std::erase_if(characters, [&](char32_t c) {
    const bool was_seen = is_seen[c];
    is_seen[c] = true;
    return was_seen;
  });
  return characters;
}

std::vector<Path> files_below(const Path& folder) {
  std::vector<Path> files;
  std::size_t entries = 0;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, failure); !failure && entry != fs::end(entry);
       entry.increment(failure)) {
    if (++entries > kMostEntries)
      throw Error(folder, std::format("more than the limit of {} files", kMostEntries));
    if (is_dot_file(*entry)) {
      entry.disable_recursion_pending();
    } else if (is_strings_name(*entry) && entry->is_regular_file() && entry->file_size() > 0) {
      files.push_back(*entry);
    }
  }
  if (failure) throw Error(folder, "cannot be read: " + failure.message());
  if (files.empty()) throw Error(folder, "the folder holds no text and no strings");
  std::ranges::sort(files);
  return files;
}

}  // namespace

bool is_strings_name(const Path& file) {
  return syntax_of(file).has_value();
}

std::u32string characters_in_strings(const Path& file, std::string_view bytes) {
  const Syntax syntax = syntax_of(file).value_or(Syntax::kText);
  const std::optional<Catalogue> catalogue =
      syntax == Syntax::kMo ? std::optional(read_catalogue(bytes)) : std::nullopt;
  try {
    if (syntax == Syntax::kText) return without_repeats(from_text_file(bytes));
    const std::string text =
        catalogue
            ? text_of(catalogue->translations, declared_encoding(catalogue->header, "charset"))
            : expanded(syntax, text_of(bytes, encoding_of(syntax, bytes)));
    // Strings in any of the formats may be HTML.
    return without_repeats(from_utf8(without_entities(text)));
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; save it as UTF-8");
  }
}

std::vector<Path> strings_files(std::span<const Path> places) {
  std::vector<Path> files;
  for (const Path& place : places)
    std::ranges::copy(fs::is_directory(place) ? files_below(place) : std::vector{place},
                      std::back_inserter(files));
  return files;
}

std::u32string read_strings(std::span<const Path> files) {
  std::u32string characters;
  for (const Path& file : files) {
    const std::string bytes = read_file(file, kLargestFile);
    try {
      characters = without_repeats(characters + characters_in_strings(file, bytes));
    } catch (const Error& error) {
      throw Error(file, error.what());
    }
  }
  return characters;
}

}  // namespace fewfont
